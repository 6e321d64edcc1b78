#include <numeric>
#include <vector>

using Vector = std::vector<double>;

// Returns the number of updates, and leaves the weights in w.
int pla_cyclic(const std::vector<Vector>& X, const Vector& y, Vector& w) {
    w.assign(X[0].size(), 0.0);
    int updates = 0;
    for (size_t n = 0, correct = 0; correct < X.size(); n = (n + 1) % X.size()) {
        double score = std::inner_product(w.begin(), w.end(), X[n].begin(), 0.0);
        if ((score > 0 ? 1 : -1) == y[n]) {
            correct++;
            continue;
        }
        for (size_t i = 0; i < w.size(); i++) w[i] += y[n] * X[n][i];
        updates++;
        correct = 0;
    }
    return updates;
}

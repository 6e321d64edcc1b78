task-check-digit:
  verdict: yes
task-late-parcels:
  verdict: yes
task-lottery:
  verdict: no
  reason: no-data
task-song-skips:
  verdict: yes
task-new-alloy:
  verdict: no
  reason: no-data
axes-flat-rent:
  output: regression
  label: supervised
  protocol: batch
  input: concrete
axes-bird-song:
  output: multiclass
  label: unsupervised
  protocol: batch
  input: raw
axes-banner:
  output: multiclass
  label: reinforcement
  protocol: online
  input: concrete
axes-slide-review:
  output: binary classification
  label: supervised
  protocol: online
  input: raw
axes-film-ratings:
  output: regression
  label: supervised
  protocol: online with batch retraining
  input: raw
flow-hypothesis-set: c
pla-one-update: a
bound-halved: a
pocket-facts: b, d, e
winnow-when: d

task-check-digit:
  verdict: no
  reason: programmable
task-late-parcels:
  verdict: yes
task-lottery:
  verdict: no
  reason: no-pattern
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
  label: semi-supervised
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
  protocol: active
  input: raw
axes-film-ratings:
  output: regression
  label: supervised
  protocol: online with batch retraining
  input: abstract
flow-hypothesis-set: c
pla-one-update: b
bound-halved: a
pocket-facts: b, d, e
winnow-when: d

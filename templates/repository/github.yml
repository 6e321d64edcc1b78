name: Check

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install the grader
        run: |
          python3 -m venv .venv
          .venv/bin/pip install --quiet --no-compile {{ requirement | quoted }}
      - name: Run the public checks
        run: .venv/bin/grader check
      - name: Keep the report
        if: {{ "${{ !cancelled() }}" }}
        uses: actions/upload-artifact@v7
        with:
          name: report
          path: grader-report

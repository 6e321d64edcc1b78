check:
  image: python:3.12
  timeout: 15 minutes
  script:
    - python3 -m venv .venv
    - .venv/bin/pip install --quiet --no-compile {{ requirement | quoted }}
    - .venv/bin/grader check
  artifacts:
    when: always
    paths: [grader-report/]
    reports:
      junit: grader-report/junit.xml

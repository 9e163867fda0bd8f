# Specdesk's own living specs. See docs/living-specs.md.
enabled: true
capabilities:
  - name: finding
    spec: specs/finding.spec.md
    match:
      - src-core/specs/**
      - src-core/search/**
      - src-main/index/**
      - src-main/workspace/**
      - src-renderer/features/specs/**
      - src-renderer/features/palette/**
      - src-renderer/features/home/**
  - name: reading
    spec: specs/reading.spec.md
    match:
      - src-core/documents/**
      - src-renderer/features/document/**
      - src-renderer/features/viewer/**
      - src-main/documents/**
      - src-main/large-files/**
      - src-renderer/features/editor/**
  - name: run-record
    spec: specs/run-record.spec.md
    match:
      - src-core/record/**
      - src-core/workflows/**
      - src-main/record/**
      - src-renderer/features/lifecycle/**
      - src-renderer/features/overview/**
  - name: review
    spec: specs/review.spec.md
    match:
      - src-core/review/**
      - src-core/checks/**
      - src-main/review/**
      - src-main/sign-off/**
      - src-main/checks/**
      - src-renderer/features/comments/**
      - src-renderer/features/revisions/**
      - src-renderer/features/sign-off/**
      - src-core/shape/**
      - src-renderer/features/checks/**
      - src-renderer/features/shape/**
  - name: runs
    spec: specs/runs.spec.md
    match:
      - src-core/runs/**
      - src-main/runs/**
      - src-main/agents/**
      - src-renderer/features/runs/**
      - src-renderer/features/terminal/**
      - resources/prompts/**
  - name: living-specs
    spec: specs/living-specs.spec.md
    match:
      - src-core/living/**
      - src-main/living/**
      - src-renderer/features/living/**
  - name: pipelines
    spec: specs/pipelines.spec.md
    match:
      - src-core/pipelines/**
      - src-main/pipelines/**
      - src-main/workflows/**
      - src-renderer/features/pipelines/**
      - src-renderer/features/builder/**
      - src-renderer/features/workflows/**
  - name: approval
    spec: specs/approval.spec.md
    match:
      - src-core/approval/**
      - src-main/approval/**
      - src-renderer/features/approval/**
  - name: creating
    spec: specs/creating.spec.md
    match:
      - src-main/creation/**
      - src-renderer/features/create/**
  - name: worktrees
    spec: specs/worktrees.spec.md
    match:
      - src-core/worktrees/**
      - src-main/worktrees/**
      - src-renderer/features/worktrees/**
  - name: steering
    spec: specs/steering.spec.md
    match:
      - src-core/steering/**
      - src-main/steering/**
      - src-renderer/features/steering/**
  - name: acceptance-tests
    spec: specs/acceptance-tests.spec.md
    match:
      - src-core/acceptance/**
      - src-main/acceptance/**
      - src-renderer/features/tests/**
  - name: proof
    spec: specs/proof.spec.md
    match:
      - src-core/proof/**
      - src-main/proof/**
      - src-renderer/features/proof/**
  - name: red-check
    spec: specs/red-check.spec.md
    match:
      - src-core/red-check/**
      - src-main/red-check/**
      - src-main/bugs/**
      - src-renderer/features/bugs/**
  - name: trust
    spec: specs/trust.spec.md
    match:
      - src-core/trust/**
      - src-core/settings/**
      - src-main/trust/**
      - src-renderer/features/trust/**
      - src-renderer/features/settings/**
  - name: spec-kit
    spec: specs/spec-kit.spec.md
    match:
      - src-core/addons/**
      - src-main/addons/**
      - resources/addons/**
      - src-renderer/features/addons/**
      - src-renderer/features/current/**

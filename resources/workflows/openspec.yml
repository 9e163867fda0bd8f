# The four steps take their labels and documents from the format, in src-core/workflows/formats.ts.
name: openspec
label: OpenSpec
description: A proposal with spec deltas, then a design and tasks.
format: openspec
nodes:
  - name: specify
    kind: author
  - name: review-spec
    kind: gate
    label: Review the proposal
    waitsFor: review
  - name: plan
    kind: author
  - name: review-plan
    kind: gate
    label: Review the design
    waitsFor: review
  - name: tasks
    kind: author
  - name: implement
    kind: author
    commands: [opsx.apply]
  - name: mark-complete
    kind: control
    label: Complete
    action: complete

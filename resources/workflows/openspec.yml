name: openspec
label: OpenSpec
description: A proposal with spec deltas, then a design and tasks.
format: openspec
nodes:
  - name: specify
    kind: author
    label: Proposal
    file: proposal.md
    subDocuments: [specs]
  - name: review-spec
    kind: gate
    label: Review the proposal
    waitsFor: review
  - name: plan
    kind: author
    label: Design
    file: design.md
    ownsOtherDocuments: true
  - name: review-plan
    kind: gate
    label: Review the design
    waitsFor: review
  - name: tasks
    kind: author
    label: Tasks
    file: tasks.md
  - name: implement
    kind: author
    label: Apply
    commands: [opsx.apply]
  - name: mark-complete
    kind: control
    label: Complete
    action: complete

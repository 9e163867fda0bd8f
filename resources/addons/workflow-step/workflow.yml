schema_version: '1.0'
workflow:
  id: specdesk
  name: Plan, review and build with Specdesk
  version: '1.0.0'
inputs:
  description: { type: string, required: true, prompt: Describe the feature }
steps:
  - id: create
    type: specdesk
    args: [new, '--', '{{ inputs.description }}']
  - id: plan
    type: specdesk
    args: [run, '{{ steps.create.output.stdout }}', --through, tasks]
  - id: review
    type: gate
    message: Commit the plan, and let the agent edit any file and run the project's checks?
    on_reject: abort
  - id: commit
    type: specdesk
    args: [--trust, commit, '{{ steps.create.output.stdout }}', --yes]
  - id: implement
    type: specdesk
    args: [run, '{{ steps.create.output.stdout }}', --through, implement, --grant, 'edit,checks']

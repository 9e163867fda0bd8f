schema_version: '1.0'
step:
  type_key: specdesk
  name: Specdesk
  version: '1.0.0'
  description: Runs a specdesk command, and pauses the workflow when a person is needed.
  author: Specdesk

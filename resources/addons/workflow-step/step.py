"""A Spec Kit workflow step that runs `specdesk` and pauses when it needs a person."""

import shutil
import subprocess

from specify_cli.workflows.base import StepBase, StepResult, StepStatus
from specify_cli.workflows.expressions import evaluate_expression

NEEDS_PERSON = 23


class SpecdeskStep(StepBase):
    type_key = "specdesk"

    def validate(self, config):
        errors = super().validate(config)
        # With no arguments, specdesk would open its window.
        if not isinstance(config.get("args"), list) or not config["args"]:
            errors.append(f"Step {config.get('id')!r} needs 'args': a list of specdesk's arguments.")
        return errors

    def execute(self, config, context):
        name = config.get("executable", "specdesk")
        program = shutil.which(name)
        if program is None:
            return StepResult(status=StepStatus.FAILED, error=f"{name} is not on the PATH.")
        # No shell, so that a description stays one argument whatever it holds.
        args = [str(evaluate_expression(str(arg), context)) for arg in config["args"]]
        try:
            ended = subprocess.run(
                [program, *args],
                cwd=context.project_root or ".",
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                timeout=config.get("timeout"),
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            return StepResult(status=StepStatus.FAILED, error=str(error))

        said = ended.stderr.strip()
        output = {"exit_code": ended.returncode, "stdout": ended.stdout.strip(), "stderr": said}
        if ended.returncode == 0:
            return StepResult(status=StepStatus.COMPLETED, output=output)
        if ended.returncode == NEEDS_PERSON:
            print(said)
            return StepResult(status=StepStatus.PAUSED, output=output)
        return StepResult(status=StepStatus.FAILED, output=output, error=said or f"Exit code {ended.returncode}.")

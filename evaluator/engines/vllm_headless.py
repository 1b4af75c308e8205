"""One further node of a model: `python -m evaluator.engines.vllm_headless OPTIONS_JSON`."""

import json
import sys
from collections.abc import Sequence
from typing import Any

from vllm import EngineArgs
from vllm.platforms import current_platform
from vllm.usage.usage_lib import UsageContext
from vllm.v1.executor.multiproc_executor import MultiprocExecutor

from evaluator.engines.vllm_options import vllm_options
from evaluator.models.model import Model


def shared_options(models: Sequence[Model], length: int) -> dict[str, Any]:
    """What the first node gives `vllm.LLM`."""
    return vllm_options(models, length, on_cpu=current_platform.is_cpu())


def serve(options: dict[str, Any]) -> None:
    """As `vllm serve --headless`, but with the defaults of `LLM`, whose batch sizes differ."""
    config = EngineArgs(**options).create_engine_config(UsageContext.LLM_CLASS, headless=True)
    MultiprocExecutor(config, monitor_workers=False).start_worker_monitor(inline=True)


if __name__ == "__main__":
    serve(json.loads(sys.argv[1]))

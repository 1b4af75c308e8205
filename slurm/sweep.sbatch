#!/bin/bash
# A whole sweep inside one allocation, on all of its GPUs. The same line again resumes:
#   sbatch --partition=gpu --gres=gpu:4 slurm/sweep.sbatch --model Qwen3-8B --suite eadc-core
#SBATCH --job-name=evaluator
#SBATCH --nodes=1
#SBATCH --cpus-per-task=16
#SBATCH --time=04:00:00
#SBATCH --requeue
#SBATCH --open-mode=append

exec "${PYTHON:-python}" -m evaluator sweep "$@"

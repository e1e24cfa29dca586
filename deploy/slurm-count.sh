#!/bin/sh
# One shard of a count, as a task of a Slurm job array. With queenside on the nodes' PATH:
#
#   sbatch --array=0-63 deploy/slurm-count.sh results 64 21 [--fixed ...] [--blocked ...]
#   queenside sum results/*.json
#
# If tasks fail, `queenside sum` lists their shards: submit again with that list as --array.
#
#SBATCH --job-name=queenside
#SBATCH --cpus-per-task=1
#SBATCH --mem=512M
set -eu

folder=${1:?usage: slurm-count.sh FOLDER SHARDS N [FLAGS]}
shards=${2:?usage: slurm-count.sh FOLDER SHARDS N [FLAGS]}
shift 2

# Slurm caps array indices at MaxArraySize. More shards take several arrays, each with an offset.
shard=$((SLURM_ARRAY_TASK_ID + ${SHARD_OFFSET:-0}))

export QUEENSIDE_THREADS="${SLURM_CPUS_PER_TASK:-1}"
export QUEENSIDE_MEMORY_MB="${SLURM_MEM_PER_NODE:-512}"

# The rename keeps a killed task from leaving a file that looks like a result.
mkdir -p "$folder"
queenside count "$@" --shard "$shard/$shards" >"$folder/$shard.part"
mv "$folder/$shard.part" "$folder/$shard.json"

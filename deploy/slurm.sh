#!/usr/bin/env bash
# The same job under Slurm:  sbatch deploy/slurm.sh /shared/runs/aramaic
# glyphstream must be on PATH, and the home folder shared. It has not been run on a Slurm cluster.
#SBATCH --nodes=2 --ntasks-per-node=1 --gpus-per-task=1 --cpus-per-task=16 --requeue
set -euo pipefail
export RAY_AUTH_MODE=token RAY_USAGE_STATS_ENABLED=0 RAY_USAGE_STATS_REPORT_URL=http://127.0.0.1:9
ray get-auth-token --generate >/dev/null

head=$(hostname):$((20000 + SLURM_JOB_ID % 10000))
own="--block --num-cpus=$((SLURM_CPUS_PER_TASK - 4)) --num-gpus=1"
srun --nodes=1 --ntasks=1 --nodelist="$(hostname)" ray start --head --port="${head#*:}" $own &
until ray health-check --address "$head" 2>/dev/null; do
  [ $SECONDS -lt 300 ] || { echo "Ray's head did not start" >&2; exit 1; }
  sleep 2
done
others=$((SLURM_JOB_NUM_NODES - 1))
srun --nodes=$others --ntasks=$others --exclude="$(hostname)" ray start --address="$head" $own &
sleep 30

# Slurm ends Ray with the job. A job that is requeued goes on from its last checkpoint.
glyphstream train aramaic-stone --out "$1" --resume --address "$head" \
  --nodes "$SLURM_JOB_NUM_NODES" --workers $((SLURM_JOB_NUM_NODES * (SLURM_CPUS_PER_TASK - 4)))

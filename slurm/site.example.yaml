# A site file for `evaluator submit --site FILE`. Every key is optional.
partition: gpu
cpu_partition: cpu      # for the job that scores; otherwise it goes to `partition`
account: my-project
qos: normal
time: "04:00:00"        # of each job
requeues: 5             # how often a job may start again after a time limit or pre-emption

gpu_type: h100          # as in --gres=gpu:h100:2
gpus_per_node: 8        # asked of sinfo if left out; 0 runs the models on CPUs
gpu_memory_gb: 80       # of one GPU; with the weights, it decides how many a model gets
gpu_capability: 9.0     # below 8.0 (V100, T4), models run in float16
max_nodes: 4            # the most that one model may span
cpus_per_gpu: 8         # a job with no GPU counts as one, here and below
memory_gb_per_gpu: 96   # the cluster's default if left out

sbatch:                 # further options for every job
  - --mail-type=FAIL
setup:                  # shell lines that every job runs first
  - module load cuda
# The jobs' Python, which by default is the one that submits. For a container:
# python: apptainer exec --nv /images/evaluator.sif python

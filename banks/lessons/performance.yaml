format: 1
lessons:
  - id: mfu
    title: How busy is the GPU, really?
    topic: performance
    needs: [gpu-anatomy]
    concepts: [mfu, gpu-utilisation, dcgm]
    terms: [MFU, HFU, DCGM]
    idea: |-
      The utilisation in `nvidia-smi` is a share of time, not of capacity. DCGM looks deeper: how many SMs have work, and how busy the tensor cores and the memory are.

      The figure that matters is model FLOPs utilisation (MFU): the arithmetic that the model needs each second, divided by the dense peak. Training costs about 6 FLOPs per token for each parameter that the token uses, 2 forward and 4 backward. Very long sequences add more, for attention.

      HFU also counts work that is repeated to save memory. It can look good while training gets slower.
    diagram:
      drawing: |
        some kernel runs     100%
        ####################
        SMs have work         85%
        #################
        useful FLOPs (MFU)    40%
        ########
      caption: Three views of one imagined, healthy job. Each asks a stricter question than the one above.
    example:
      text: A dense model of 8 billion parameters trains at 520,000 tokens a second on 64 H100s.
      evidence: |
        per GPU  520,000/64 = 8,125
        FLOPs    x 6 x 8e9
                 = 390 TFLOP/s
        MFU      390/989    = 39%
      conclusion: >-
        That is a reasonable result. Well-tuned large jobs on H100 reach about 40 to 50%, and even one ideal matmul
        reaches only about 80%.
    mistake: >-
      Reporting 100% utilisation as proof of efficiency. A job that hangs in a collective shows 100%. The same caution
      applies to `utilization.memory`, which does not say how full the memory is.
    say: >-
      I track tokens per second and turn it into MFU, with six times the parameters and the dense peak. If it is low,
      DCGM tells me roughly where to look, and a timeline tells me exactly. I use GPU utilisation only to notice idle
      GPUs.
    checks: [performance/gpu-util-is-time, performance/dcgm-memory-bound, performance/recomputation-mfu-hfu]
    sources:
      - title: "ML Engineering: Training performance"
        url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/training/performance/README.md
      - title: "ML Engineering: Troubleshooting NVIDIA GPUs"
        url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/nvidia/debug.md
      - title: "How to Scale Your Model: Transformer maths"
        url: https://github.com/jax-ml/scaling-book/blob/0819a7d8c55ddc113f5cba0285a5f97380cac1e3/transformers.md

  - id: gpu-timeline
    title: The host runs ahead of the GPU
    topic: performance
    needs: [gpu-anatomy]
    concepts: [asynchronous-execution, host-sync, benchmarking, profilers, critical-path, overlap]
    terms: [CUDA stream, Nsight Systems, Nsight Compute, critical path, pinned memory, pageable]
    idea: |-
      A PyTorch call does not wait for the GPU. It puts a kernel in a queue, called a stream, and returns. Work in one stream runs in order. Work in different streams can overlap.

      While the host stays ahead, the GPU never idles. When Python needs a value from the GPU, as in `.item()` or an `if` on a tensor, it waits until the queue is empty. The GPU then idles until new work arrives.

      A profiler's timeline shows both sides. The step's length is set by its longest chain of dependent work, the critical path. Shortening anything else gains nothing.
    diagram:
      drawing: |
        time ---------------------->
        host  a b c .item()....  d e
               \ \ \          /   \
        GPU    [ A ][ B ][ C ]    [D
                              ^^^^
                              idle
      caption: >-
        The host queues three kernels quickly, and then waits for a result. The GPU has a gap until the next launch.
    example:
      text: Suppose that a profile of a 500 ms step gives these totals.
      evidence: |
        compute kernels     380 ms
        NCCL kernels        200 ms
          beside compute    150 ms
          alone              50 ms
        nothing running      70 ms
      conclusion: >-
        The kernels add up to 580 ms, more than the step, because some overlap. The step is 380 + 50 + 70. The network
        can give back at most 50 ms, and the host at most 70.
    mistake: >-
      Believing a clock or a profiler that sees only Python. It charges the GPU's time to whichever call happens to
      wait. Skip the first steps too, since they include compilation and other one-time work.
    say: >-
      I take a timeline of a few steady steps, and split the time into compute, exposed communication and idle gaps.
      Gaps point to the host or the input. Only when one kernel dominates do I study it in Nsight Compute.
    checks: [performance/timing-async-kernels, performance/item-takes-the-blame, performance/off-the-critical-path]
    sources:
      - title: "PyTorch: CUDA semantics"
        url: https://github.com/pytorch/pytorch/blob/047ad7590cf85e043a0dbeda939562da2457c98b/docs/source/notes/cuda.md
      - title: "ML Engineering: Debugging PyTorch"
        url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/debug/pytorch.md
      - title: "Holistic Trace Analysis: Idle time breakdown"
        url: https://github.com/facebookresearch/HolisticTraceAnalysis/blob/f4d0062c382f42bd8a74838bcdad1916c7d5d2da/docs/source/features/idle_time_breakdown.rst

  - id: fusion-and-graphs
    title: What a compiler can speed up
    topic: performance
    needs: [roofline, gpu-timeline]
    concepts: [kernel-fusion, torch-compile, graph-breaks, recompilation, cuda-graphs, flash-attention, amdahls-law]
    terms: [kernel fusion, CUDA graph, graph break, eager mode, FlashAttention, XLA]
    idea: |-
      In eager mode, each operation is its own kernel, which reads its input from HBM and writes its result back. Fusion joins a chain of them, so that values stay on the chip. FlashAttention does this for attention, and never stores the matrix of scores.

      `torch.compile` fuses automatically, within the graphs that it can trace. Python that needs a tensor's value ends a graph. New shapes can force it to compile again, up to a limit.

      A CUDA graph solves another problem, the cost of launching many short kernels. It replays the same kernels on the same addresses.
    diagram:
      drawing: |
        eager
        HBM > add  > HBM
        HBM > gelu > HBM
        HBM > mul  > HBM

        fused
        HBM > add gelu mul > HBM
      caption: Three operations make six trips to memory. Fused, they make two.
    example:
      text: Three elementwise operations run on a 1 GB tensor, at 3 TB/s. They are a fifth of a 10 ms step.
      evidence: |
        eager  6 GB moved   2.0 ms
        fused  2 GB moved   0.7 ms

        step   8 + 2.0  =  10.0 ms
        step   8 + 0.7  =   8.7 ms
      conclusion: >-
        That part became three times as fast, and the step 13% shorter. A speed-up is limited by the share of time that
        it touches. This is Amdahl's law.
    mistake: >-
      Assuming that compilation worked because there was no error. The model may have been cut into many small graphs,
      or have gone back to eager mode. `TORCH_LOGS=graph_breaks,recompiles` shows both.
    say: >-
      Fusion saves memory traffic, and CUDA graphs save launch overhead. Neither does much for large matmuls. So I
      profile first, see how much time is in small operations and gaps, and that gives me the most that I can gain.
    checks: [performance/why-fusion-helps, performance/compile-graph-breaks, performance/compile-little-to-gain]
    sources:
      - title: "ML Engineering: Training performance"
        url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/training/performance/README.md
      - title: "How to Scale Your Model: Transformer maths"
        url: https://github.com/jax-ml/scaling-book/blob/0819a7d8c55ddc113f5cba0285a5f97380cac1e3/transformers.md
      - title: "PyTorch: Dealing with recompilations"
        url: https://github.com/pytorch/pytorch/blob/235245ac77c9baf4fe57284787907cf9c7bec99f/docs/source/compile/programming_model.recompilation.md

  - id: warps-and-occupancy
    title: Warps, blocks and occupancy
    topic: performance
    needs: [gpu-anatomy]
    concepts: [occupancy, warp-divergence, wave-quantisation, matmul, systolic-array]
    terms: [warp, occupancy, thread block, warp divergence, wave quantisation, systolic array]
    idea: |-
      A kernel's threads are grouped in blocks, and each block runs on one SM. The SM executes them in warps of 32, one instruction at a time. If a branch splits a warp, it runs both sides.

      When a warp waits for memory, the SM runs another. Occupancy is the share of its warp slots that are filled. Registers and shared memory limit how many blocks fit.

      Hardware works in whole units. A matmul is cut into tiles, and tiles run in waves across the SMs. A part-filled tile or wave costs as much as a full one, so sizes such as multiples of 64 or 128 run best. The same holds on a TPU.
    diagram:
      drawing: |
        time ------------------>
        warp 1  ##......##......
        warp 2  ..##......##....
        warp 3  ....##......##..
        SM      ######..######..

        # computing   . waiting
      caption: Three warps fill most of each other's waits. A fourth would fill the rest, and a fifth would add nothing.
    example:
      text: >-
        An H100's SM has 64 warp slots, 65,536 registers and 228 KB of shared memory. A block has 128 threads, 32
        registers per thread and 36 KB of shared memory. How many blocks fit?
      evidence: |
        slots      64/4        = 16
        registers  65536/4096  = 16
        shared     228/36      =  6

        6 blocks x 4 warps = 24
        occupancy  24/64   = 37.5%
      conclusion: The smallest limit decides. Using fewer registers would change nothing here.
    mistake: >-
      Tuning for 100% occupancy. It is only a means of hiding waits. Fast matmuls have very low occupancy, because each
      thread uses many registers to keep data on the chip.
    say: >-
      Occupancy is resident warps over the maximum, limited by registers, shared memory and block size. I raise it only
      when neither arithmetic nor memory is near its peak. I also check that the grid has enough blocks to fill all the
      SMs.
    checks: [performance/warps-in-a-block, performance/occupancy-from-resources, performance/occupancy-not-the-goal]
    sources:
      - title: "Modal GPU Glossary: Occupancy"
        url: https://github.com/modal-labs/gpu-glossary/blob/ec7919a49dc8a06818fb17fea6b1f737ed7f7007/gpu-glossary/perf/occupancy.md
      - title: "Modal GPU Glossary: Warp divergence"
        url: https://github.com/modal-labs/gpu-glossary/blob/ec7919a49dc8a06818fb17fea6b1f737ed7f7007/gpu-glossary/perf/warp-divergence.md
      - title: "How to Scale Your Model: How to think about GPUs"
        url: https://github.com/jax-ml/scaling-book/blob/1234196bdaf49fcffc08be540bdb500d173189e7/gpus.md
      - title: "ML Engineering: Training performance"
        url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/training/performance/README.md

  - id: coalescing
    title: Reading memory a warp at a time
    topic: performance
    needs: [warps-and-occupancy]
    concepts: [coalescing]
    terms: [coalescing, bank conflict]
    idea: |-
      GPU memory is not fetched one value at a time. It comes in sectors of 32 bytes. When a warp reads, the hardware fetches every sector that any of its 32 threads touches.

      If the threads read neighbouring addresses, a few sectors serve them all. The access is coalesced. If they are far apart, each needs its own sector, and most of the bytes are wasted.

      When the data is in the wrong order, a block can load a tile neatly into its shared memory and reorder it there. That memory has 32 banks, and different addresses in one bank take turns.
    diagram:
      drawing: |
        neighbours: 1 sector
        [01234567]

        stride 4: 4 sectors
        [0...1...][2...3...]
        [4...5...][6...7...]
      caption: >-
        Eight threads each read one float. A sector holds eight floats, and a dot is one that is fetched but not used.
    example:
      text: >-
        A warp reads 32 floats, which is 128 useful bytes. The stride is the distance between neighbouring threads, in
        floats.
      evidence: |
        stride  sectors  used
             1        4  100%
             4       16   25%
             8       32  12.5%
          1024       32  12.5%
      conclusion: >-
        A kernel that is limited by memory can be about eight times slower for its pattern alone. Reading down a column
        of a row-major matrix is the last case.
    mistake: >-
      Bringing the habit from CPUs, where each thread takes its own continuous part of an array. On a GPU, what counts
      is the addresses that the threads of a warp use at the same moment.
    say: >-
      Coalescing means that neighbouring threads touch neighbouring addresses, so that a warp needs few memory
      transactions. I arrange the data or the indices for that. For a transpose, I go through a padded tile in shared
      memory.
    checks: [performance/coalescing-sectors, performance/coalescing-which-index, hardware/who-shares-shared-memory]
    sources:
      - title: "Modal GPU Glossary: Memory coalescing"
        url: https://github.com/modal-labs/gpu-glossary/blob/ec7919a49dc8a06818fb17fea6b1f737ed7f7007/gpu-glossary/perf/memory-coalescing.md
      - title: "Modal GPU Glossary: Bank conflicts"
        url: https://github.com/modal-labs/gpu-glossary/blob/ec7919a49dc8a06818fb17fea6b1f737ed7f7007/gpu-glossary/perf/bank-conflict.md
      - title: "GPU Programming with Triton: Memory coalescing"
        url: https://livebook.manning.com/learn/concepts/coalesced-memory-access--technique/gpu-programming-with-triton

  - id: gpu-memory
    title: Where GPU memory goes in a step
    topic: performance
    needs: [zero-memory]
    concepts: [caching-allocator, fragmentation, activation-checkpointing, optimizer-kernels]
    terms: [allocator, fragmentation, activation checkpointing, activations]
    idea: |-
      Weights and optimiser state stay all the time. Activations build up in the forward pass and are freed in the backward pass. The update can add temporary tensors. Only the highest point matters.

      Activation checkpointing saves just each block's input, and recomputes the rest, for about a third more arithmetic.

      PyTorch keeps freed memory in a cache, because asking the driver is slow. Allocated memory holds live tensors, and reserved memory includes the cache. If the cache is in pieces too small to use, it is fragmented. Near the limit, PyTorch flushes it and retries.
    diagram:
      drawing: |
        memory
         |      /\
         |    /    \      _
         |  /        \___| |
         |/                 \
         |=====================
         | weights, optimiser
         +---------------------
          forward|backward|update
      caption: >-
        Two peaks in one step: activations at the end of the forward pass, and gradients with temporaries in the update.
    example:
      text: An out-of-memory message gives all the figures that you need. Subtract each from the next.
      evidence: |
        allocated        50 GiB
        reserved         72 GiB
        this process     75 GiB
        capacity         79 GiB
        free              4 GiB
        requested         6 GiB
      conclusion: >-
        22 GiB is cached but in unusable pieces, 3 GiB belongs to CUDA and libraries, and nothing to other processes.
        This is fragmentation, so try `PYTORCH_ALLOC_CONF=expandable_segments:True` before shrinking the batch.
    mistake: >-
      Reading the memory in `nvidia-smi` as what your tensors need. It includes the cache, which PyTorch can already
      reuse. A real leak shows as allocated memory that rises from step to step.
    say: >-
      I find when in the step the peak occurs, and what it consists of. For activations I use checkpointing or smaller
      micro-batches, and for state I use sharding. If reserved is far above allocated, I treat it as fragmentation.
    checks:
      - performance/empty-cache-every-step
      - performance/allocator-fragmentation
      - performance/optimizer-foreach-peak
    sources:
      - title: "ML Engineering: Training performance"
        url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/training/performance/README.md
      - title: "ML Engineering: Debugging PyTorch"
        url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/debug/pytorch.md

  - id: stragglers
    title: Finding the slow rank
    topic: performance
    needs: [data-parallel, gpu-timeline]
    concepts:
      - stragglers
      - gpu-benchmarking
      - controlled-experiment
      - minimal-reproduction
      - cost-of-downtime
      - hardware-replacement
      - data-loader
      - shuffling
    terms: [straggler, garbage collection]
    idea: |-
      Every collective waits for its last rank. So all ranks report the same step time, and the slow one, the straggler, is hidden. Time each rank's work before the collective.

      Then see what the slowness follows. If it stays on one GPU, suspect hardware. If it moves with the batches, suspect uneven samples or the loader. If it moves at random, suspect host pauses such as garbage collection.

      Prove it with the smallest run that shows the fault, changing one thing at a time. After a change of loader, check the order of the data as well as the speed.
    diagram:
      drawing: |
        time ------------------>
        rank A  ######.......==
        rank B  #############==
        rank C  #######......==

        # compute   . waiting
        = transfer
      caption: All three finish together. A profiler counts both the waiting and the transfer as time in the collective.
    example:
      text: >-
        BLOOM's 384 GPUs fell from 149 to 140 TFLOP/s each. The cause was one GPU, on a node only 2.5% behind in a
        benchmark. Is a 15-minute restart to replace it worth the cost?
      evidence: |
        loss     9/149      = 6%
        per day  6% x 24 h  = 87 min
        payback  15/87 day  = 4 h
      conclusion: >-
        Yes, if the run has more than a few hours left. Excluding nodes in groups found it, and the speed returned after
        the swap. The real job is better evidence than a health check that passes.
    mistake: >-
      Blaming the network because NCCL kernels dominate the profile. On a healthy rank, most of that time is waiting.
      One rank's trace cannot tell you who was late.
    say: >-
      In synchronous training, the slowest rank sets the pace. I compare compute time across ranks, and check whether
      the slowness follows a node, the data or neither. I confirm by swapping that one thing, and weigh the restart
      against the loss over the rest of the run.
    checks:
      - performance/straggler-waits-least
      - performance/uneven-sequence-stragglers
      - performance/step-waits-for-slowest
    sources:
      - title: BLOOM training chronicles
        url: https://github.com/bigscience-workshop/bigscience/blob/9e64edec2ad1fb9263bf39ba616a84ff64b4d947/train/tr11-176B-ml/chronicles.md
      - title: "Megatron: Straggler detection"
        url: https://github.com/NVIDIA/Megatron-LM/blob/d98e8a64ddf34856e74b24714e3bedb2f5a39553/megatron/core/README_STRAGGLER.md
      - title: "ML Engineering: Training performance"
        url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/training/performance/README.md
glossary:
  - term: occupancy
    meaning: The warps that are resident on an SM, as a share of the most that it can hold.
  - term: thread block
    meaning: A group of a kernel's threads that runs on one SM and can use the same shared memory.
  - term: warp divergence
    meaning: Threads of one warp taking different branches, so that the warp must run both in turn.
  - term: coalescing
    also: [coalesced]
    meaning: Serving a warp's reads of neighbouring addresses with a few memory transactions.
  - term: bank conflict
    meaning: Threads of a warp using different addresses in one bank of shared memory, so that they must take turns.

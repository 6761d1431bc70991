import time
import tracemalloc
from statistics import median


def seconds(action, budget=1.0):
    """The median of at least three runs, after one to warm up."""
    time.sleep(0.3)  # lets the previous action's BLAS threads stop spinning
    action()
    times = []
    while len(times) < 3 or sum(times) < budget:
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return median(times)


def peak_bytes(action):
    tracemalloc.start()
    action()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def report(name, ours, theirs, peer):
    times = f"{1000 * ours:9.3f} ms  {peer} {1000 * theirs:9.3f} ms"
    print(f"{name:44} {times}  peer/ours {theirs / ours:5.2f}", flush=True)

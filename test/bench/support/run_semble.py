"""Indexes a folder with semble and runs the queries on standard input. Prints times and rankings as JSON."""
import json
import sys
import time

from semble import SembleIndex


def main(folder, passages):
    queries = json.load(sys.stdin)
    start = time.perf_counter()
    index = SembleIndex.from_path(folder)
    seconds = time.perf_counter() - start

    times, rankings = [], []
    for query in queries:
        start = time.perf_counter()
        results = index.search(query, top_k=passages)
        times.append(1000 * (time.perf_counter() - start))
        rankings.append([str(result.chunk.file_path) for result in results])
    json.dump({"seconds": seconds, "times": times, "rankings": rankings}, sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))

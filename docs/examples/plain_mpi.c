/* The benchmarks as one would write them for a real machine, to run under stock smpirun.
 * Usage: plain_mpi PATTERN BYTES [DISTANCE]. Prints the slowest rank's time for each phase, in microseconds.
 */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct job {
  int rank;
  int ranks;
  int bytes;
  char* out;
  char* in;
};

static void exchange(const struct job* job, int count, const int* to, const int* from) {
  MPI_Request requests[4];
  for (int i = 0; i < count; i++) {
    MPI_Irecv(job->in + (size_t)i * job->bytes, job->bytes, MPI_BYTE, from[i], 0, MPI_COMM_WORLD,
              &requests[i]);
  }
  for (int i = 0; i < count; i++) {
    MPI_Isend(job->out, job->bytes, MPI_BYTE, to[i], 0, MPI_COMM_WORLD, &requests[count + i]);
  }
  MPI_Waitall(2 * count, requests, MPI_STATUSES_IGNORE);
}

static void shift(const struct job* job, int stride) {
  const int to = (job->rank + stride) % job->ranks;
  const int from = (job->rank + job->ranks - stride) % job->ranks;
  exchange(job, 1, &to, &from);
}

/* Every rank draws the same order, and finds its own neighbours in it. */
static void find_neighbours(const struct job* job, int* neighbours) {
  int* order = malloc(sizeof(int) * job->ranks);
  unsigned seed = 1;
  for (int i = 0; i < job->ranks; i++) {
    const int other = rand_r(&seed) % (i + 1);
    order[i] = other == i ? i : order[other];
    order[other] = i;
  }
  for (int i = 0; i < job->ranks; i++) {
    if (order[i] == job->rank) {
      neighbours[0] = order[(i + 1) % job->ranks];
      neighbours[1] = order[(i + job->ranks - 1) % job->ranks];
    }
  }
  free(order);
}

static void run_phase(const struct job* job, const char* pattern, int stride) {
  if (strcmp(pattern, "alltoall") == 0) {
    MPI_Alltoall(job->out, job->bytes, MPI_BYTE, job->in, job->bytes, MPI_BYTE, MPI_COMM_WORLD);
  } else if (strcmp(pattern, "allreduce") == 0) {
    MPI_Allreduce(job->out, job->in, job->bytes / 4, MPI_FLOAT, MPI_SUM, MPI_COMM_WORLD);
  } else if (strcmp(pattern, "pairwise") == 0) {
    const int partners[2] = {(job->rank + stride) % job->ranks,
                             (job->rank + job->ranks - stride) % job->ranks};
    exchange(job, 2, partners, partners);
  } else if (strcmp(pattern, "random-ring") == 0) {
    int neighbours[2] = {0, 0};
    find_neighbours(job, neighbours);
    exchange(job, 2, neighbours, neighbours);
  } else {
    shift(job, stride);
  }
}

int main(int argc, char** argv) {
  MPI_Init(&argc, &argv);
  struct job job = {.bytes = atoi(argv[2])};
  MPI_Comm_rank(MPI_COMM_WORLD, &job.rank);
  MPI_Comm_size(MPI_COMM_WORLD, &job.ranks);
  /* All ranks use one shared buffer: without that, ten thousand ranks would not fit in memory. */
  const size_t room = (size_t)job.bytes * (strcmp(argv[1], "alltoall") == 0 ? job.ranks : 2);
  static char* shared = NULL;
  if (shared == NULL) {
    shared = SMPI_SHARED_MALLOC(2 * room);
  }
  job.out = shared;
  job.in = shared + room;

  const int first = argc > 3 ? atoi(argv[3]) : 1;
  const int last = strcmp(argv[1], "aapc") == 0 ? job.ranks - 1 : first;
  for (int stride = first; stride <= last; stride++) {
    MPI_Barrier(MPI_COMM_WORLD);
    const double start = MPI_Wtime();
    run_phase(&job, argv[1], stride);
    const double own = MPI_Wtime() - start;
    double slowest = 0;
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Reduce(&own, &slowest, 1, MPI_DOUBLE, MPI_MAX, 0, MPI_COMM_WORLD);
    if (job.rank == 0) {
      printf("%.4f\n", slowest * 1e6);
    }
  }
  MPI_Finalize();
  return 0;
}

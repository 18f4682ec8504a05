/* MPI gives the messages of one sender to the receives that fit them in the order in which both were posted.
 * This tries every sequence of three sizes, in every one of the ways below. */
#include <mpi.h>
#include <stdio.h>
#include <string.h>

enum { count = 3, kinds = 3, largest = 1 << 16 };
/* Bits of `way`. The lowest three each give one receive room to spare. */
enum {
  receives_first = 8,
  any_tag = 16,
  persistent = 32,
  own_communicator = 64,
  any_source = 128,
  ways = 256
};

static const int sizes[kinds] = {0, 8, largest};
static char buffers[count][largest];

static void post(int rank, int i, int bytes, int way, MPI_Comm comm, MPI_Request* request) {
  if (rank == 0) {
    memset(buffers[i], i + 1, bytes);
    (way & persistent ? MPI_Send_init : MPI_Isend)(buffers[i], bytes, MPI_BYTE, 1, way & any_tag ? i : 0,
                                                   comm, request);
  } else {
    buffers[i][0] = 0;
    (way & persistent ? MPI_Recv_init : MPI_Irecv)(buffers[i], way >> i & 1 ? largest : bytes, MPI_BYTE,
                                                   way & any_source ? MPI_ANY_SOURCE : 0,
                                                   way & any_tag ? MPI_ANY_TAG : 0, comm, request);
  }
  if (way & persistent) {
    MPI_Start(request);
  }
}

static int misplaced(int rank, const int* bytes, int way, MPI_Comm comm) {
  MPI_Request requests[count];
  MPI_Status statuses[count];
  const int is_first = rank == (way & receives_first ? 1 : 0);
  if (!is_first) {
    MPI_Barrier(comm);
  }
  for (int i = 0; i < count; ++i) {
    post(rank, i, bytes[i], way, comm, &requests[i]);
  }
  if (is_first) {
    MPI_Barrier(comm);
  }
  MPI_Waitall(count, requests, statuses);
  int wrong = 0;
  for (int i = 0; i < count; ++i) {
    int received = 0;
    MPI_Get_count(&statuses[i], MPI_BYTE, &received);
    wrong += rank == 1 && (received != bytes[i] || buffers[i][0] != (bytes[i] > 0 ? i + 1 : 0));
    if (way & persistent) {
      MPI_Request_free(&requests[i]);
    }
  }
  return wrong;
}

/* One request that starts again and again, before its first message is received. The sender
 * ends before the last is. */
static int misplaced_on_reuse(int rank, MPI_Comm comm) {
  int value = 0;
  int wrong = 0;
  MPI_Request request;
  if (rank == 0) {
    MPI_Bsend_init(&value, 1, MPI_INT, 1, 0, comm, &request);
  } else {
    MPI_Recv_init(&value, 1, MPI_INT, 0, 0, comm, &request);
    MPI_Barrier(comm);
  }
  for (int i = 1; i <= count; ++i) {
    value = rank == 0 ? i : 0;
    MPI_Start(&request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    wrong += value != i;
  }
  if (rank == 0) {
    MPI_Barrier(comm);
  }
  MPI_Request_free(&request);
  return wrong;
}

int main(int argc, char** argv) {
  int rank = 0;
  int tried = 0;
  int wrong = 0;
  MPI_Comm own;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_dup(MPI_COMM_WORLD, &own);
  for (int choice = 0; choice < kinds * kinds * kinds; ++choice) {
    const int bytes[count] = {sizes[choice % kinds], sizes[choice / kinds % kinds],
                              sizes[choice / kinds / kinds]};
    for (int way = 0; way < ways; ++way, tried += count) {
      wrong += misplaced(rank, bytes, way, way & own_communicator ? own : MPI_COMM_WORLD);
    }
  }
  MPI_Buffer_attach(buffers[0], largest);
  wrong += misplaced_on_reuse(rank, MPI_COMM_WORLD);
  tried += count;
  if (rank == 1) {
    printf("%d of %d misplaced\n", wrong, tried);
  }
  MPI_Finalize();
  return 0;
}

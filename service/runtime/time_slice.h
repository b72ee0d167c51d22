// How a worker shares its core with the server's other threads.
#pragma once

namespace sequence::service {

// For a thread with short jobs. When woken it lets the running thread go on, so a port hands over all the
// calls that it has read at once, and the two threads seldom switch.
void WakeWithoutPreempting();

// For a thread with long jobs. Since Linux 6.6, a thread that wakes may wait milliseconds for the running
// one's time slice to end. Short slices cure that and keep a fair share of the processor, whereas yielding
// would hand that share to any busy program. Before Linux 6.12 this sets the niceness alone.
void UseShortTimeSlices(int niceness);

// Lets a waiting thread run if this one's slice is over. The kernel itself looks only at its timer's ticks.
void CheckTimeSlice();

}  // namespace sequence::service

//! Solving many boards, and the distribution of their scores.

//! Files as releases wrote them. They must open for ever, so the ones here are only added to.

mod games;
mod home_1;
mod home_2;
mod samples;

"""The arithmetic of one battle, apart from any board. The calculator, the tracker and the outlook all use it."""

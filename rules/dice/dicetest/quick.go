//go:build !soak

package dicetest

// Soaking is set by the build tag soak, under which long tests run in full.
const Soaking = false

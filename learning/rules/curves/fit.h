#pragma once

#include "core/model/curve.h"
#include "learning/rules/curves/hand.h"

namespace understudy::curves {

/// The member of one family that comes closest to a drag.
struct Fit {
    Curve::Family family{};
    /// Where it lies, from abreast of the drag's start to abreast of its end.
    Polyline line;
    /// How many numbers were chosen to bring it so close.
    int freedom = 0;
    /// What was meant, if that is tidier than `line`: neat angles, one whole lap, whole waves.
    Polyline meant;
    bool closed = false;
    /// `strayFrom` the line.
    double stray = 0;
};

// Each of these is none if the closest member is too like one of a simpler family to deserve its name.
Fit lineThrough(const Hand& hand);
std::optional<Fit> cornersThrough(const Hand& hand);
std::optional<Fit> arcThrough(const Hand& hand);
std::optional<Fit> orbitThrough(const Hand& hand);
std::optional<Fit> parabolaThrough(const Hand& hand);
std::optional<Fit> waveThrough(const Hand& hand);
Fit splineThrough(const Hand& hand);

/// What it takes to describe the drag as a curve and the hand's strays from it. The lower, the better.
double priceOf(double stray, int freedom, const Hand& hand);

/// The direction of a move, which is a multiple of 45 or 15 degrees if it is close to one. A hand aims a
/// short move less well.
double neatAngleOf(Spot move, const Hand& hand);

/// One of each family that has a member: first the one that was most likely meant, then the rest by price.
std::vector<Fit> rankedFits(const Hand& hand);

/// Whether what is left between the fit and the drag could be the hand's unsteadiness. `all` are its rivals.
bool explains(const Fit& fit, const std::vector<Fit>& all, const Hand& hand);

} // namespace understudy::curves

#pragma once

#include "model/scenario/Sketch.h"

namespace vaward {

/// Something by which the selected features can be dragged.
struct Grip
{
    enum class Kind { Body, Point, Box, Width, Turn };

    Kind kind = Kind::Body;
    QPointF place;
    /// Of a Point: which.
    int point = 0;
    /// Of a Box: the sides that it moves.
    Qt::Edges edges;
};

/// The ones to try first come first. `pixel` is the inches in one on the screen.
QList<Grip> gripsOf(const QList<Feature> &features, double pixel);

/// The features as they are when the grip has been dragged by `offset`.
QList<Feature> dragged(QList<Feature> features, const Grip &grip, QPointF offset, const Snap &snap);

QRectF boundsOf(const QList<Feature> &features);
/// Together, about their middle.
QList<Feature> turned(QList<Feature> features, double degrees);
/// Wider and deeper by `growth`, about its middle; a bar or a line gets longer and broader.
Feature grown(const Feature &feature, QPointF growth);
/// Without the point at `place`, or else with a new one where `place` is on its outline.
Feature withPointToggled(Feature feature, QPointF place, double reach);

} // namespace vaward

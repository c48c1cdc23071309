#pragma once

#include "forms/map/Ink.h"
#include "model/scenario/Audience.h"

namespace vaward {

/// The radius of an objective's marker, in dots.
constexpr double objectiveRadius = 12;

/// Words on the map, and where they go.
struct Caption
{
    QString text;
    QPointF centre;
    Ink::Lettering lettering;

    /// Its outline, as a bar.
    Feature box() const;
};

/// Dark enough for white letters, whatever the window's theme. Without colour it is black.
Tone sideTone(const Scenario &scenario, std::optional<SideId> side);

/// `dot` is the width of a fine line, in inches.
Caption captionFor(const Scenario &scenario, const Feature &feature, double dot);

void paintZone(const Ink &ink, const Scenario &scenario, const Feature &zone);
void paintBlock(const Ink &ink, const Scenario &scenario, const Feature &block);
void paintArrow(const Ink &ink, const Scenario &scenario, const Feature &arrow);
void paintObjective(const Ink &ink, const Scenario &scenario, const Feature &marker,
                    std::optional<SideId> holder);

} // namespace vaward

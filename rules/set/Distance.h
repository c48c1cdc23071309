#pragma once

#include "rules/base/Message.h"

#include <optional>

namespace vaward {

enum class DistanceUnit { Inches, Centimetres, Lengths };

/// How a rule set measures.
struct Scale
{
    DistanceUnit unit = DistanceUnit::Inches;
    double baseMillimetres = 60;
    double lengthMillimetres = 60;

    bool operator==(const Scale &) const = default;
};

/// How a player wants distances shown. What is not given is as the rule set has it.
struct DistanceStyle
{
    std::optional<DistanceUnit> unit;
    /// Distances shrink or grow with the bases.
    std::optional<double> baseMillimetres;

    bool operator==(const DistanceStyle &) const = default;
};

double millimetresIn(DistanceUnit unit, const Scale &scale);
/// The same length in the unit of `to`, to the nearest half; never nothing, unless it was, nor past the
/// limit.
double convertedDistance(double distance, const Scale &from, const Scale &to);

/// `distance`, in the scale's unit, as 12", 30 cm or 4 L.
QString distanceText(double distance, const Scale &scale, const DistanceStyle &style = {});

/// A distance that can be stored, and shown later in any style.
Message distanceMessage(double distance, const Scale &scale);
/// With each of its distances written out in that style.
Message measuredIn(Message message, const DistanceStyle &style);
QList<Message> measuredIn(QList<Message> messages, const DistanceStyle &style);

/// A rule's text with each distance in braces, such as {3}, written out.
QString proseText(const RuleText &text, const Scale &scale, const DistanceStyle &style = {});

} // namespace vaward

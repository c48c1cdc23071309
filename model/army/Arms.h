#pragma once

#include <optional>

namespace vaward {

enum class Emblem : int;

/// The two metals, then the colours.
enum class Tincture { Or, Argent, Gules, Azure, Vert, Purpure, Sable };

/// The coat of arms of an army or a division: a field, perhaps an ordinary on it, and perhaps charges around
/// that.
struct Arms
{
    enum class Partition { Plain, PerPale, PerFess, PerBend, Quarterly };
    enum class Ordinary { None, Chevron, Bend, Saltire, Chief, Cross, Fess, Pale, Bordure };

    Tincture field = Tincture::Argent;
    Partition partition = Partition::Plain;
    /// Of the other part of a parted field.
    Tincture secondField = Tincture::Or;
    Ordinary ordinary = Ordinary::None;
    Tincture ordinaryTincture = Tincture::Azure;
    std::optional<Emblem> charge;
    Tincture chargeTincture = Tincture::Azure;

    bool operator==(const Arms &) const = default;
};

} // namespace vaward

#pragma once

#include "model/game/GameState.h"
#include "model/scenario/ScenarioSchema.h"

namespace vaward {

/// What becomes of a change to a field when its step is corrected after later ones have been made.
enum class Carry {
    /// The difference is added to what the field holds by then.
    Adds,
    /// It holds unless a later step has changed the same thing.
    Holds,
    /// It mattered only in its own side's turn.
    Fades
};

/// A part of the state that a step can change.
template <class Owner>
struct StateField
{
    QLatin1String key;
    Carry carry;
    std::function<bool(const Owner &, const Owner &)> differs;
    /// Null for an optional value that is not there.
    std::function<QJsonValue(const Owner &)> get;
    /// Throws json::Refusal.
    std::function<void(Owner &, const QJsonValue &)> set;
};

template <class Owner>
using StateFields = std::vector<StateField<Owner>>;

const StateFields<GameState> &fieldsOf(const GameState &);
const StateFields<SideState> &fieldsOf(const SideState &);
const StateFields<Piece> &fieldsOf(const Piece &);

json::Names<Place> jsonNames(json::Of<Place>);
json::Names<Pending::Kind> jsonNames(json::Of<Pending::Kind>);
json::Names<Verdict::Cause> jsonNames(json::Of<Verdict::Cause>);

/// What files call an enum's values; commands use the same words.
template <class Enum>
QStringList wordsFor()
{
    QStringList words;
    for (const auto &[value, name] : jsonNames(json::Of<Enum>()))
        words.append(name);
    return words;
}

template <class Enum>
QString wordFor(Enum value)
{
    return json::write(value).toString();
}

} // namespace vaward

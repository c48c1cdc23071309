#pragma once

#include "model/scenario/Scenario.h"

#include <QJsonArray>

namespace vaward {

/// One action in a game. Loading applies its effects, and never runs the rules again.
struct Step
{
    /// What was asked for.
    QString command;
    Message title;
    QList<Message> explanation;
    QJsonArray effects;

    bool operator==(const Step &) const = default;
};

/// The record of a game: how it began, and every step since.
struct Game
{
    DocumentId id;
    QString name;
    Scenario scenario;
    int seed = 0;
    QList<Step> steps;
    /// How many steps are in force. Those beyond can be redone.
    int head = 0;
    /// The turn at `head`, for lists of games.
    int turn = 1;

    bool operator==(const Game &) const = default;
};

} // namespace vaward

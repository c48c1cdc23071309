#pragma once

#include "model/game/prompts/PieceNotes.h"
#include "model/game/session/GameSession.h"
#include "tests/support/TestProgram.h"

namespace vaward {
class Library;
}

namespace vaward::table {

/// An army under a built-in rule set. Each of `units` is a type with its quality and traits: "knights,elite".
Army armyOf(const QString &rules, const QString &name, const QStringList &units);
/// One of the rule set's types in turn, `count` in all.
Army mixedArmy(const QString &rules, const QString &name, int count);

/// Twelve units in and out of a division, and four characters with every ability and spell.
Army armyWithEverything(const SharedRules &rules, const QString &name);

/// What is amiss with any piece, or with the count of losses; empty if nothing is.
QString faultOf(const Setup &setup, const State &state);

/// Six units against six, under hosts-2015.
Scenario skirmish();

template <class Id>
QList<Id> idsOf(const QString &words)
{
    QList<Id> ids;
    for (const QString &word : words.split(' ', Qt::SkipEmptyParts))
        ids.append(Id(word));
    return ids;
}

/// A game with a fixed seed, and short ways to look at it.
class Table
{
public:
    explicit Table(const Scenario &scenario, Library *library = nullptr, int seed = 1);
    Table(const Army &first, const Army &second, const QString &options = {});

    GameSession &session() const { return *m_session; }
    const GameState &state() const { return m_session->state(); }
    /// Runs commands with semicolons between. Gives the first refusal, or else an empty text.
    QString play(const QString &lines);
    /// The reply to the last command that was done.
    const QString &reply() const { return m_reply; }
    /// Why `line` is refused; empty if it is done, or if the refusal changed anything.
    QString refusalOf(const QString &line);

    /// Throws where there is none.
    const Piece &piece(const PieceCode &code) const;
    int left(const PieceCode &code) const { return piece(code).left(); }
    int toBreak(SideId side) const { return state().morale(side).toBreak.value_or(-1); }
    QString badges(const PieceCode &code) const { return badgesOf(state(), piece(code)).join("; "); }
    TypeId typeOf(const PieceCode &code) const { return state().identity(piece(code)).type; }
    /// What was ticked when these two last fought a melee.
    Both<TagCounts> rememberedTicks(const PieceCode &attacker, const PieceCode &defender) const;
    /// The texts and commands of all that is due.
    QString dues() const;
    /// "A major", "draw", or empty while there is no result.
    QString result() const;

private:
    std::unique_ptr<GameSession> m_session;
    QString m_reply;
};

} // namespace vaward::table

#define PLAY(table, lines) QCOMPARE((table).play(lines), QString())

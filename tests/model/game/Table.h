#pragma once

#include "model/game/GameSession.h"
#include "tests/support/TestProgram.h"

namespace vaward::table {

/// An army under a built-in rule set. Each of `units` is a type with its quality and traits: "knights,elite".
Army armyOf(const QString &rules, const QString &name, const QStringList &units);
/// One of the rule set's types in turn, `count` in all.
Army mixedArmy(const QString &rules, const QString &name, int count);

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
    int toBreak(SideId side) const { return m_session->morale(side).toBreak.value_or(-1); }
    QString badges(const PieceCode &code) const { return m_session->badgesOf(piece(code)).join("; "); }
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

#pragma once

#include "model/game/Battle.h"
#include "model/game/GameSession.h"
#include "model/game/commands/GameDice.h"
#include "model/game/record/StateFields.h"
#include "rules/base/Tr.h"

namespace vaward {

/// One command being worked out on a copy of the state. Nothing in it is kept unless it runs to its end.
class Play
{
public:
    /// `rulebook` may be for other options than the state's.
    Play(const Game &played, const Rulebook &rulebook, const GameState &start, const Command &given);

    /// Runs the command and its consequences. The outcome is in `state` where the preview is complete.
    Preview run();

    const Game &game;
    const Command &command;
    GameState state;
    GameDice dice;
    StepAccount account;
    std::optional<CombatPreview> combat;

    /// It refers to this, and is good until the options change.
    Battle battle();
    const RuleSet &rules() const { return m_rulebook.rules(); }
    const Rulebook &rulebook() const { return m_rulebook; }

    /// Ends run() with that refusal.
    [[noreturn]] static void refuse(const QString &reason);
    /// Refuses with the command's form.
    [[noreturn]] void refuseForm() const;
    /// The rules are against it, so that it needs `anyway`.
    void object(const Message &reason);
    void caution(const QString &text) { m_cautions.append(text); }
    void tell(const Message &sentence) { account.news.append(sentence); }
    void explain(const Message &sentence) { account.explanation.append(sentence); }
    /// Puts the rolls so far into the explanation.
    void explainRolls();
    Dice &diceOf(const Piece &piece, const Message &reason);
    Dice &diceOf(SideId side, const Message &reason);
    GameDice::Roller rollerFor(SideId side);
    /// A fair choice that takes none of the players' dice.
    SideId drawSide();

    void addPending(const Pending &pending);
    /// Drops those of that kind for that side or piece; for anyone where `about` is empty.
    bool dropPending(Pending::Kind kind, const QString &about = {});
    /// Refuses where the rules, with the present options, have no such routine.
    const Routine &routine(Routine::Kind kind);

    // These read the command's words, and refuse what they cannot.
    QString word(qsizetype index) const;
    /// The arguments from `index` on, with spaces between.
    QString wordsFrom(qsizetype index) const { return command.arguments.mid(index).join(' '); }
    Piece &piece(const QString &word);
    Piece &onTable(const QString &word);
    Piece &unit(const QString &word);
    Piece &character(const QString &word);
    /// Codes with commas or spaces between, each once.
    QList<Piece *> pieces(const QStringList &words);
    static std::optional<SideId> asSide(const QString &word);
    static SideId side(const QString &word);
    static int number(const QString &word, int lowest, int highest);
    /// The place of `word` among `names`, whatever its capitals; the start of one serves, and so does the
    /// whole of its alias.
    static qsizetype choice(const QString &word, const QStringList &names, const QStringList &aliases = {});
    /// The same among the words that files have for an enum's values.
    template <class Enum>
    static Enum choice(const QString &word)
    {
        return jsonNames(json::Of<Enum>())[choice(word, wordsFor<Enum>())].first;
    }

private:
    void work();
    QString diceRefusal() const;

    const GameState &m_start;
    Rulebook m_rulebook;
    std::optional<Message> m_objection;
    QStringList m_cautions;
    bool m_drew = false;
};

QList<const Piece *> asConst(const QList<Piece *> &pieces);
void addDeed(Piece &piece, Deed deed);

} // namespace vaward

#include "model/simulation/BattleReplay.h"

#include "model/game/commands/RequestText.h"
#include "model/game/state/PieceWords.h"
#include "model/game/state/VerdictText.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

/// Keeps a game in step with a battle, so that its pieces have names.
class NamingWatcher : public BattleWatcher
{
public:
    explicit NamingWatcher(const Battlefield &battlefield) : m_game(battlefield.deployed()) {}

    void hear(const Event &heard) override
    {
        if (const auto *entered = std::get_if<event::Entered>(&heard))
            m_recruits.append(entered->recruit);
    }

protected:
    const GameState &game() const { return m_game; }
    void follow(const State &state)
    {
        static_cast<State &>(m_game) = state;
        for (const RecruitIndex recruit : std::exchange(m_recruits, {}))
            m_game.nameNewcomer(m_game.game().identityOf(recruit));
    }

private:
    GameState m_game;
    QList<RecruitIndex> m_recruits;
};

/// Writes a battle down as commands for the tracker.
class CommandWriter : public NamingWatcher
{
public:
    CommandWriter(const Battlefield &battlefield, int turnLimit)
        : NamingWatcher(battlefield), m_turnLimit(turnLimit)
    {}

    void saw(const Order &order, const QList<int> &faces, const State &before, const State &after) override
    {
        Request request{order};
        if (!faces.isEmpty())
            request.dice = DiceInput{DiceInput::Form::EachFace, faces};
        lines.append(commandFor(game(), request).text());
        // The game stops at its limit, and goes on at a second asking.
        if (before.turn == m_turnLimit && after.turn > m_turnLimit)
            lines.append(lines.last());
        follow(after);
    }

    QStringList lines{"positions on"};

private:
    int m_turnLimit;
};

/// Cuts a battle into the pictures of its replay, each with its news.
class FrameMaker : public NamingWatcher
{
public:
    explicit FrameMaker(const Battlefield &battlefield) : NamingWatcher(battlefield)
    {
        offer(News::Result, Tr::tr("The armies deploy"));
        closeFrame(game().turn);
    }

    void hear(const Event &heard) override
    {
        NamingWatcher::hear(heard);
        if (const auto *fought = std::get_if<event::Fought>(&heard))
            m_fought.append(fought->pieces);
    }

    void saw(const Order &order, const QList<int> &, const State &before, const State &after) override
    {
        follow(after);
        noteBlows(order);
        for (const Piece &piece : after.pieces) {
            if (piece.id.place() >= before.pieces.size() || before[piece.id].place != piece.place)
                noteFate(piece);
            else if (piece.isOnTable() && !piece.with)
                noteMove(order, before[piece.id], piece);
        }
        if (const auto *cast = std::get_if<order::Cast>(&order)) {
            const Spell &spell = game().setup().spellsOf(cast->caster)[cast->spell.place()].spell;
            offer(News::Spell, Tr::tr("%1 casts %2").arg(titleOf(cast->caster), spell.name.shown()));
        }
        if (std::tie(before.turn, before.side, before.phase) != std::tie(after.turn, after.side, after.phase))
            closeFrame(before.turn);
    }

    BattleReplay finish(const BattleSeed &seed)
    {
        GameState end = game();
        const bool cutOff = end.result->cause == Verdict::Cause::Agreement;
        const int lastTurn = cutOff ? std::min(end.result->turn, cutOffTurn) : end.result->turn;
        closeFrame(lastTurn);
        wordVerdict(end);
        offer(News::Result,
              cutOff ? Tr::tr("Cut off after turn %1").arg(cutOffTurn) : verdictText(end).shown());
        closeFrame(lastTurn);
        return {seed, end, m_frames};
    }

private:
    /// What a caption may tell of, the least first.
    enum class News { Nothing, Move, Shot, Melee, Spell, Arrival, Charge, Loss, Result };

    QString titleOf(PieceId id) const
    {
        return game()[id].isUnit() ? pieceTitle(game(), game()[id]) : labelOf(game(), id).shown();
    }

    void offer(News news, const QString &caption)
    {
        if (news > m_news) {
            m_news = news;
            m_frame.caption = caption;
        }
    }

    void noteBlows(const Order &order)
    {
        const bool shot = std::holds_alternative<order::Shoot>(order);
        for (const Both<PieceId> &pair : std::exchange(m_fought, {})) {
            m_frame.blows.append({shot ? CombatKind::Shooting : CombatKind::Melee, pair});
            offer(shot ? News::Shot : News::Melee,
                  (shot ? Tr::tr("Shooting: %1 at %2") : Tr::tr("Melee: %1 against %2"))
                      .arg(titleOf(pair.attacker), titleOf(pair.defender)));
        }
    }

    void noteFate(const Piece &piece)
    {
        if (!piece.isUnit())
            return;
        if (isLost(piece.place)) {
            m_frame.losses.append(piece.id);
            offer(News::Loss, Tr::tr("Lost: %1").arg(titleOf(piece.id)));
        } else {
            offer(News::Arrival, (piece.isOnTable() ? Tr::tr("Coming on: %1") : Tr::tr("Off the table: %1"))
                                     .arg(titleOf(piece.id)));
        }
    }

    void noteMove(const Order &order, const Piece &was, const Piece &piece)
    {
        if (was.with || was.base == piece.base)
            return;
        auto known = std::ranges::find(m_frame.moves, piece.id, &BattleFrame::Move::piece);
        QList<Point> &path =
            known != m_frame.moves.end()
                ? known->path
                : m_frame.moves.emplace_back(BattleFrame::Move{piece.id, {was.base.at}}).path;
        const auto *advance = std::get_if<order::Advance>(&order);
        if (advance && advance->piece == piece.id && !advance->path.isEmpty())
            std::copy(advance->path.begin(), advance->path.end() - 1, std::back_inserter(path));
        path.append(piece.base.at);
        if (advance && was.engaged.isEmpty() && !piece.engaged.isEmpty())
            offer(News::Charge,
                  Tr::tr("Charge: %1 at %2").arg(titleOf(piece.id), titleOf(piece.engaged.first())));
        offer(News::Move, Tr::tr("On the move: %1").arg(sideName(game(), piece.side).shown()));
    }

    /// A phase in which nothing happened gets none.
    void closeFrame(int turn)
    {
        if (std::exchange(m_news, News::Nothing) == News::Nothing)
            return;
        m_frame.turn = turn;
        for (const Piece &piece : game().pieces)
            m_frame.stands.push_back({piece.base, piece.place, piece.with, piece.left(), piece.strength});
        m_frame.holders = game().holders;
        m_frame.morale = {game().morale(SideId::A), game().morale(SideId::B)};
        m_frames.append(std::exchange(m_frame, {}));
    }

    QList<BattleFrame> m_frames;
    BattleFrame m_frame;
    News m_news = News::Nothing;
    QList<Both<PieceId>> m_fought;
};

} // namespace

BattleReplay replayOf(const std::shared_ptr<const Battlefield> &battlefield, const BattleSeed &seed)
{
    FrameMaker maker(*battlefield);
    BattleRunner(battlefield).fight(seed, &maker);
    return maker.finish(seed);
}

QStringList commandsOf(const std::shared_ptr<const Battlefield> &battlefield, const BattleSeed &seed,
                       int turnLimit)
{
    CommandWriter writer(*battlefield, turnLimit);
    BattleRunner(battlefield).fight(seed, &writer);
    return writer.lines;
}

} // namespace vaward

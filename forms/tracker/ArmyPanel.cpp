#include "forms/tracker/ArmyPanel.h"

#include "forms/common/Controls.h"
#include "forms/common/Workspace.h"
#include "forms/tracker/Desk.h"
#include "forms/tracker/MoraleHeader.h"
#include "forms/tracker/PieceText.h"
#include "forms/tracker/Task.h"
#include "forms/tracker/TileBoard.h"
#include "model/report/MoraleGauge.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QHelpEvent>
#include <QMenu>
#include <QToolTip>

namespace vaward {

ArmyPanel::ArmyPanel(Desk &desk, SideId side, QWidget *parent)
    : QFrame(parent), m_desk(desk), m_side(side), m_header(new MoraleHeader), m_board(new TileBoard)
{
    setProperty("role", "panel");
    m_header->setObjectName(QString("morale") + letterOf(side));
    named(m_board, QString("board") + letterOf(side), desk.session().scenario().side(side).shownName());
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(10, 2, 10, 4);
    column->setSpacing(2);
    column->addWidget(m_header);
    column->addWidget(m_board, 1);

    connect(m_board, &TileBoard::picked, &desk, &Desk::pick);
    connect(m_board, &TileBoard::hitsMarked, &desk, &Desk::markHits);
    connect(m_board, &TileBoard::menuWanted, this, &ArmyPanel::showMenu);
    connect(&desk, &Desk::marksChanged, this, &ArmyPanel::refreshMarks);
}

void ArmyPanel::refresh()
{
    const GameSession &session = m_desk.session();
    const Morale morale = session.morale(m_side);
    const QColor colour = m_desk.colourOf(m_side);
    const MoraleGauge gauge = gaugeOf(session.rules(), morale);
    m_header->present({.title = sideTitle(session.scenario(), m_side),
                       .colour = colour,
                       .figure = morale.figure ? QString::number(*morale.figure) : QString(),
                       .caption = morale.caption.shown(),
                       .left = gauge.left,
                       .whole = gauge.whole,
                       .working = morale.working.shown()});
    m_board->present(tileGroupsOf(session, m_side, colour));
    refreshMarks();
}

void ArmyPanel::refreshMarks()
{
    const auto asSet = [](const QList<PieceCode> &codes) {
        return QSet<PieceCode>(codes.begin(), codes.end());
    };
    const QSet<PieceCode> picked = asSet(m_desk.task().picked());
    const QSet<PieceCode> offered = asSet(m_desk.task().offered());
    for (Tile *tile : m_board->tiles()) {
        const QString &code = tile->face().code;
        if (picked.contains(code))
            tile->setMark(offered.contains(code) ? Tile::Mark::Chosen : Tile::Mark::Picked);
        else if (offered.contains(code))
            tile->setMark(Tile::Mark::Offered);
        else
            tile->setMark(m_desk.task().wantsOpponent(code) ? Tile::Mark::Opponent : Tile::Mark::None);
    }
}

void ArmyPanel::showMenu(const QString &code, const QPoint &position)
{
    const GameSession &session = m_desk.session();
    auto *menu = new QMenu(this);
    menu->setObjectName("pieceMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_desk.addTo(*menu, session.actionsFor(code));
    for (const Piece *companion : session.state().companionsOf(code))
        m_desk.addTo(*menu->addMenu(withoutMnemonic(pieceTitle(*companion))),
                     session.actionsFor(companion->code));
    menu->popup(position);
}

QString ArmyPanel::toolTipFor(const QString &code) const
{
    const GameSession &session = m_desk.session();
    const Piece &piece = *session.state().piece(code);
    QStringList lines{pieceTitle(piece), pieceCondition(session.state(), piece),
                      pieceFigures(session, piece, m_desk.workspace().distanceStyle())};
    for (const Piece *companion : session.state().companionsOf(code))
        lines.append(pieceTitle(*companion));
    lines += session.badgesOf(piece) + session.detailsOf(piece);
    lines.removeAll(QString());
    return asToolTip(lines.join('\n'));
}

bool ArmyPanel::event(QEvent *event)
{
    // Tooltips are written when asked for, so that a step does not pay for them.
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        if (auto *tile = qobject_cast<Tile *>(childAt(help->pos()))) {
            QToolTip::showText(help->globalPos(), toolTipFor(tile->face().code), tile, tile->rect());
            return true;
        }
    }
    return QFrame::event(event);
}

} // namespace vaward

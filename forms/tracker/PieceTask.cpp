#include "forms/tracker/PieceTask.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/common/Workspace.h"
#include "forms/tracker/CombatTask.h"
#include "forms/tracker/Desk.h"
#include "forms/tracker/PieceText.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>

namespace vaward {

PieceTask::PieceTask(Desk &desk, PieceCode code) : Task(desk), m_code(std::move(code)) {}

bool PieceTask::wantsOpponent(const PieceCode &code) const
{
    return CombatTask::canMeet(session().state(), m_code, code);
}

bool PieceTask::pick(const PieceCode &code)
{
    if (code == m_code) {
        desk().rest();
        return true;
    }
    if (!wantsOpponent(code))
        return false;
    desk().start(new CombatTask(desk(), m_code, code));
    return true;
}

void PieceTask::build(QBoxLayout &page)
{
    const Piece &piece = *session().state().piece(m_code);
    addTitle(page, pieceTitle(piece));
    if (piece.isOnTable() && fights(piece)) {
        QLabel *hint = makeParagraph(Tr::tr("Now pick an enemy to shoot at or to fight."), TextRole::Strong);
        hint->setStyleSheet("color: " + desk().colourOf(piece.side).name());
        page.addWidget(hint);
    }
    addPiece(page, piece);
    for (const Piece *companion : session().state().companionsOf(m_code)) {
        page.addSpacing(scaled(8));
        page.addWidget(makeParagraph(pieceTitle(*companion), TextRole::Strong));
        addPiece(page, *companion);
    }
}

void PieceTask::addPiece(QBoxLayout &page, const Piece &piece)
{
    QStringList standing = session().badgesOf(piece);
    standing.prepend(pieceCondition(session().state(), piece));
    standing.removeAll(QString());
    if (!standing.isEmpty())
        page.addWidget(makeParagraph(standing.join(" · ")));
    const QString figures = pieceFigures(session(), piece, desk().workspace().distanceStyle());
    if (!figures.isEmpty())
        page.addWidget(makeParagraph(figures, TextRole::Muted));
    page.addSpacing(scaled(2));
    addActions(page, piece.code, session().actionsFor(piece.code));
    const QStringList details = session().detailsOf(piece);
    if (!details.isEmpty())
        page.addWidget(makeParagraph(details.join('\n'), TextRole::Small));
}

} // namespace vaward

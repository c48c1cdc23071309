#include "forms/tracker/TargetTask.h"

#include "forms/common/Controls.h"
#include "forms/tracker/Desk.h"
#include "forms/tracker/PieceText.h"
#include "model/game/Command.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QIntValidator>
#include <QLineEdit>

namespace vaward {
namespace {

constexpr int mostNumberButtons = 20;
/// Beyond this, units are picked from their tiles alone.
constexpr int mostPieceButtons = 80;

} // namespace

TargetTask::TargetTask(Desk &desk, Action action) : Task(desk), m_action(std::move(action))
{
    const bool pieces = target().kind == Target::Kind::Pieces;
    if (!pieces) {
        m_field = named(new QLineEdit, "answer", target().prompt);
        if (target().kind == Target::Kind::Number)
            m_field->setValidator(new QIntValidator(0, target().most, m_field));
        body().addWidget(m_field);
    }
    if (!pieces || target().most > 1) {
        footer().addWidget(
            button(
                "confirm", Tr::tr("Confirm (Enter)"), [this] { confirm(); }, ButtonRole::Primary),
            0, Qt::AlignRight);
    }
}

void TargetTask::begin()
{
    if (m_field)
        m_field->setFocus();
}

void TargetTask::build(QBoxLayout &page)
{
    addTitle(page, m_action.label);
    page.addWidget(makeParagraph(target().prompt));
    QLayout &flow = addFlow(page);
    if (target().kind == Target::Kind::Number && target().most <= mostNumberButtons) {
        for (int number = 0; number <= target().most; ++number) {
            const QString text = QString::number(number);
            flow.addWidget(button("number-" + text, text, [this, text] { answer(text); }));
        }
    }
    for (const PieceCode &code : target().codes) {
        const Piece &piece = *session().state().piece(code);
        if (piece.isUnit() && target().codes.size() > mostPieceButtons)
            continue;
        QPushButton *chip =
            makeChip("target-" + code, code + ' ' + piece.shortName.shown(), m_chosen.contains(code));
        chip->setAccessibleName(pieceTitle(piece));
        connect(chip, &QPushButton::clicked, this, [this, code] { pick(code); });
        flow.addWidget(chip);
    }
}

bool TargetTask::pick(const PieceCode &code)
{
    if (!target().codes.contains(code))
        return target().kind == Target::Kind::Pieces;
    if (!m_chosen.removeOne(code))
        m_chosen.append(code);
    if (m_chosen.size() >= target().most)
        return confirm();
    refresh();
    emit desk().marksChanged();
    return true;
}

bool TargetTask::confirm()
{
    const QString given = m_field ? m_field->text().trimmed() : m_chosen.join(' ');
    if (given.isEmpty())
        return false;
    answer(target().kind == Target::Kind::Text ? commandWord(given) : given);
    return true;
}

void TargetTask::answer(const QString &words)
{
    Action rest = m_action;
    rest.command += ' ' + words;
    rest.targets.removeFirst();
    m_chosen.clear();
    desk().perform(rest);
}

} // namespace vaward

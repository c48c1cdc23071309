#include "forms/tracker/ChecklistTask.h"

#include "forms/common/Controls.h"
#include "forms/common/ElidedLabel.h"
#include "forms/tracker/Desk.h"
#include "forms/tracker/PieceText.h"
#include "rules/base/Tr.h"

#include <QGridLayout>

namespace vaward {

bool ChecklistTask::Line::takesTest() const
{
    return !chosen || chosen->isChecked();
}

int ChecklistTask::Line::outcome() const
{
    const auto marked = std::ranges::find_if(outcomes, &QPushButton::isChecked);
    return marked == outcomes.end() ? -1 : int(marked - outcomes.begin());
}

ChecklistTask::ChecklistTask(Desk &desk, QString title, Checklist checklist)
    : Task(desk), m_title(std::move(title)), m_checklist(std::move(checklist))
{
    auto *grid = new QGridLayout;
    body().addLayout(grid);
    grid->setSpacing(3);
    grid->setColumnStretch(0, 1);
    for (const Checklist::Row &row : std::as_const(m_checklist.rows))
        addLine(*grid, row);

    auto *buttons = new QHBoxLayout;
    footer().addLayout(buttons);
    buttons->addWidget(makeParagraph(Tr::tr("Those not marked pass."), TextRole::Small), 1);
    buttons->addWidget(button("roll", Tr::tr("Roll all"), [this] { rollForUs(); }));
    buttons->addWidget(button(
        "confirm", Tr::tr("Confirm"), [this] { confirm(); }, ButtonRole::Primary));
}

void ChecklistTask::build(QBoxLayout &page)
{
    addTitle(page, m_title);
    page.addWidget(makeParagraph(m_checklist.bands, TextRole::Muted));
    if (m_checklist.pick > 0)
        page.addWidget(
            makeParagraph(Tr::tr("Choose %n unit(s).", nullptr, m_checklist.pick), TextRole::Strong));
}

void ChecklistTask::addLine(QGridLayout &grid, const Checklist::Row &row)
{
    const int index = int(m_lines.size());
    const Piece &piece = *session().state().piece(row.code);
    const QString name = row.code + ' ' + piece.shortName.shown();
    Line line{row.code};
    auto *who = new QHBoxLayout;
    grid.addLayout(who, index, 0);
    if (m_checklist.pick > 0) {
        line.chosen = makeChip("chosen-" + row.code, name, m_checklist.rows.size() <= m_checklist.pick);
        connect(line.chosen, &QPushButton::clicked, this, [this, index] { setOutcome(index, -1); });
        who->addWidget(line.chosen);
    } else {
        who->addWidget(makeLabel(name));
    }
    QLabel *modifier =
        makeLabel(row.modifier == 0 ? QString() : signedNumber(row.modifier), TextRole::Strong);
    modifier->setObjectName("modifier-" + row.code);
    auto *reasons = new ElidedLabel(TextRole::Small);
    reasons->setText(row.reasons);

    reasons->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    who->addWidget(modifier);
    who->addWidget(reasons, 1);

    for (int outcome = 0; outcome < m_checklist.outcomes.size(); ++outcome) {
        const Checklist::Outcome &named = m_checklist.outcomes[outcome];
        QPushButton *chip = makeChip(named.word + '-' + row.code, named.label);
        chip->setAccessibleName(pieceTitle(piece) + ": " + named.label);
        connect(chip, &QPushButton::clicked, this,
                [this, index, outcome](bool on) { setOutcome(index, on ? outcome : -1); });
        grid.addWidget(chip, index, outcome + 1);
        line.outcomes.append(chip);
    }
    m_lines.append(line);
}

void ChecklistTask::setOutcome(int line, int outcome)
{
    const Line &changed = m_lines[line];
    for (int index = 0; index < changed.outcomes.size(); ++index)
        changed.outcomes[index]->setChecked(index == outcome);
    if (changed.chosen && outcome >= 0)
        changed.chosen->setChecked(true);
    emit desk().marksChanged();
}

QList<PieceCode> ChecklistTask::picked() const
{
    QList<PieceCode> codes;
    for (const Line &line : m_lines) {
        if (line.outcome() >= 0 || (line.chosen && line.takesTest()))
            codes.append(line.code);
    }
    return codes;
}

QList<PieceCode> ChecklistTask::offered() const
{
    QList<PieceCode> codes;
    for (const Line &line : m_lines)
        codes.append(line.code);
    return codes;
}

bool ChecklistTask::pick(const PieceCode &code)
{
    const int index = int(offered().indexOf(code));
    if (index < 0)
        return true;
    const Line &line = m_lines[index];
    const int next = line.takesTest() ? line.outcome() + 1 : -1;
    const bool wraps = next == line.outcomes.size();
    if (line.chosen)
        line.chosen->setChecked(!wraps);
    setOutcome(index, wraps ? -1 : next);
    return true;
}

void ChecklistTask::submit(const QString &ending)
{
    const QStringList chosen = m_checklist.pick > 0 ? picked() : QStringList();
    if (m_checklist.pick > 0 && chosen.isEmpty())
        desk().say(Tr::tr("First choose the units that take the test."));
    else
        desk().attempt((QStringList{m_checklist.command} << chosen << ending).join(' '));
}

bool ChecklistTask::confirm()
{
    QStringList words;
    for (int outcome = 0; outcome < m_checklist.outcomes.size(); ++outcome) {
        QStringList codes;
        for (const Line &line : std::as_const(m_lines)) {
            if (line.outcome() == outcome)
                codes.append(line.code);
        }
        if (!codes.isEmpty())
            words << m_checklist.outcomes[outcome].word << codes;
    }
    submit(words.isEmpty() ? "passed" : words.join(' '));
    return true;
}

bool ChecklistTask::rollForUs()
{
    submit("roll");
    return true;
}

} // namespace vaward

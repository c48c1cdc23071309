#include "forms/tracker/tasks/RollTask.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/tracker/dice/DiceRow.h"
#include "forms/tracker/tasks/TaskPanel.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace vaward {
namespace {

/// Rolls beyond these, after the one that is wanted now, are shown when their turn comes.
constexpr int mostLinesAhead = 8;

bool isStrike(const Roll &roll)
{
    return roll.purpose == Roll::Purpose::Hit || roll.purpose == Roll::Purpose::Score;
}

} // namespace

RollTask::RollTask(TaskPanel &tasks, Request request, QString title)
    : Task(tasks), m_request(std::move(request)), m_title(std::move(title)),
      m_outcome(makeParagraph({}, TextRole::Strong)),
      m_faces(named(new QLineEdit, "faces", Tr::tr("The faces that you rolled, in order"))),
      m_roll(button("roll", Tr::tr("Roll for us"), [this] { rollForUs(); })),
      m_confirm(button(
          "confirm", {}, [this] { confirm(); }, ButtonRole::Primary))
{
    m_outcome->setObjectName("outcome");
    m_faces->setPlaceholderText(Tr::tr("or faces: 6 5 1"));
    m_faces->setToolTip(m_faces->accessibleName());
    m_faces->setValidator(new QRegularExpressionValidator(QRegularExpression("[1-6, ]*"), m_faces));
    m_roll->setToolTip(Tr::tr("Vaward rolls the dice that you have not entered (R)"));
    connect(m_faces, &QLineEdit::textEdited, this, [this] {
        readFaces();
        refresh();
    });

    const std::optional<DiceInput> given = std::exchange(m_request.dice, std::nullopt);
    if (given && given->form == DiceInput::Form::EachFace) {
        QStringList faces;
        for (const int face : given->numbers)
            faces.append(QString::number(face));
        m_faces->setText(faces.join(' '));
        readFaces();
    }
    m_request.roll = false;

    auto *row = new QHBoxLayout;
    footer().addWidget(m_outcome);
    footer().addLayout(row);
    row->addWidget(m_faces, 1);
    row->addWidget(m_roll, 0, Qt::AlignRight);
    row->addWidget(m_confirm, 0, Qt::AlignRight);
}

void RollTask::readFaces()
{
    QList<int> faces;
    for (const QChar letter : m_faces->text()) {
        if (letter.isDigit())
            faces.append(letter.digitValue());
    }
    m_sheet.setFaces(faces);
}

void RollTask::build(QBoxLayout &page)
{
    m_sheet.fill(m_request, [this](const Request &tried) { return tasks().preview(tried); });
    addHead(page);
    addWarnings(page);
    if (!state().hidesHits()) {
        const auto shown = std::min(m_sheet.lines().size(), preview().rolls.size() + 1 + mostLinesAhead);
        for (int index = 0; index < shown; ++index)
            addLine(page, index);
        addStrikesWithoutDice(page);
    }
    presentFooter();
}

void RollTask::addHead(QBoxLayout &page)
{
    addTitle(page, m_title.isEmpty() ? Tr::tr("Roll the dice") : m_title);
}

void RollTask::addWarnings(QBoxLayout &page)
{
    const auto add = [&](const QString &name, Level level, TextRole role, const QString &text) {
        if (text.isEmpty())
            return;
        QLabel *label = makeParagraph(markOf(level) + ' ' + text, role);
        label->setObjectName(name);
        page.addWidget(label);
    };
    add("refusal", Level::Error, TextRole::Error, preview().refusal);
    add("warning", Level::Warning, TextRole::Warning, preview().warning);
    add("cautions", Level::Note, TextRole::Small, preview().cautions.join(' '));
}

void RollTask::addHeadline(QBoxLayout &page, SideId side, const QString &text, const QStringList &reasons)
{
    QLabel *headline = makeParagraph(text);
    headline->setObjectName("rollHeadline");
    headline->setFont(bodyFont(reasons.isEmpty() ? 15 : 19, QFont::Bold));
    headline->setStyleSheet("color: " + tasks().colourOf(side).name());
    page.addSpacing(scaled(2));
    page.addWidget(headline);
    if (!reasons.isEmpty()) {
        QLabel *why = makeParagraph(reasons.join(" · "), TextRole::Muted);
        why->setObjectName("rollReasons");
        page.addWidget(why);
    }
}

void RollTask::addLine(QBoxLayout &page, int index)
{
    const DiceSheet::Line &line = m_sheet.lines()[index];
    const Roll &roll = line.roll.record.roll;
    std::optional<StrikeAccount> strike;
    const bool again =
        isStrike(roll)
        && std::ranges::any_of(m_sheet.lines().first(index), [&](const DiceSheet::Line &earlier) {
               return earlier.roll.record.roll.purpose == roll.purpose
                      && earlier.roll.record.roll.role == roll.role;
           });
    if (const std::optional<CombatPreview> &combat = preview().combat; combat && isStrike(roll) && !again)
        strike = accountOf(state().rulebook(), combat->combat, combat->names, roll.role);
    if (strike)
        addHeadline(page, line.roll.side, strike->headline.shown(), shown(strike->reasons + strike->saves));
    else
        addHeadline(page, line.roll.side, (again ? Tr::tr("Again: %1") : "%1").arg(line.roll.label.shown()),
                    {});

    auto *row = new DiceRow("roll" + QString::number(index + 1), roll, line.pressed);
    connect(row, &DiceRow::chosen, this, [this, index](int number) { press(index, number); });
    page.addWidget(row);
}

void RollTask::addStrikesWithoutDice(QBoxLayout &page)
{
    const std::optional<CombatPreview> &combat = preview().combat;
    if (!combat || !preview().refusal.isEmpty())
        return;
    for (const Role role : bothRoles) {
        const bool rolls = std::ranges::any_of(m_sheet.lines(), [role](const DiceSheet::Line &line) {
            return isStrike(line.roll.record.roll) && line.roll.record.roll.role == role;
        });
        if (rolls)
            continue;
        if (const auto strike = accountOf(state().rulebook(), combat->combat, combat->names, role)) {
            addHeadline(page, state().piece(combat->codes[role])->side, strike->headline.shown(),
                        shown(strike->reasons));
        }
    }
}

void RollTask::presentFooter()
{
    const bool solo = state().hidesHits();
    const bool complete = preview().isComplete();
    const bool warned = !preview().warning.isEmpty();
    const bool rolls = !m_sheet.lines().isEmpty();
    m_outcome->setText(complete && rolls && !solo ? preview().account.line() : QString());
    m_outcome->setVisible(!m_outcome->text().isEmpty());
    m_faces->setVisible(!solo && (rolls || !m_faces->text().isEmpty()));
    m_roll->setVisible(rolls && !solo);
    m_roll->setEnabled(!preview().wanted.isEmpty());
    setButtonText(m_roll, warned ? Tr::tr("Roll anyway") : Tr::tr("Roll for us"));
    m_confirm->setEnabled(complete || (solo && preview().refusal.isEmpty()));
    const QString usual = solo && !complete ? Tr::tr("Roll for us") : Tr::tr("Confirm");
    setButtonText(m_confirm, warned ? Tr::tr("Do it anyway") : usual);
}

void RollTask::press(int line, int number)
{
    m_sheet.press(line, number);
    m_faces->clear();
    refresh();
    // Only a combat has anything left to adjust once its dice are in.
    if (!preview().combat && preview().warning.isEmpty())
        confirm();
}

bool RollTask::enterDigit(int digit)
{
    if (m_sheet.lines().isEmpty() || state().hidesHits())
        return true;
    int line = m_sheet.firstOpen();
    if (line < 0) {
        // Typing on after the last roll begins again, which is how a slip is put right.
        m_sheet.setFaces({});
        m_faces->clear();
        refresh();
        line = 0;
    }
    const GameRoll wanted = m_sheet.lines()[line].roll;
    const bool possible = DiceRow::allows(wanted.record.roll, digit);
    tasks().say(
        possible
            ? QString()
            : markOf(Level::Error) + ' '
                  + Tr::tr("%1: that cannot give %2.").arg(wanted.label.shown(), QString::number(digit)));
    if (possible)
        press(line, digit);
    return true;
}

bool RollTask::confirm()
{
    if (m_confirm->isEnabled())
        submit(!preview().isComplete());
    return true;
}

bool RollTask::rollForUs()
{
    return preview().refusal.isEmpty() && submit(true);
}

bool RollTask::submit(bool roll)
{
    Request whole = m_sheet.request();
    whole.note = m_request.note;
    whole.roll = roll;
    whole.anyway = !preview().warning.isEmpty();
    return tasks().run(whole);
}

} // namespace vaward

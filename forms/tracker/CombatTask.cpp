#include "forms/tracker/CombatTask.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/odds/OddsBar.h"
#include "forms/tracker/Desk.h"
#include "forms/tracker/PieceText.h"
#include "rules/base/Tr.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace vaward {
namespace {

/// A tick with a number counts up to this at most, then starts again.
constexpr int highestTick = 6;

struct OverrideField
{
    QString word;
    QString label;
    int lowest;
    int highest;
};

QList<OverrideField> overrideFields(const Mechanic &mechanic)
{
    if (mechanic.hitOn == Mechanic::HitOn::Score)
        return {{"score", Tr::tr("Added to the die"), -10, 20}};
    return {{"dice", Tr::tr("Dice"), 0, limits::diceInPool}, {"target", Tr::tr("To hit"), 1, 6}};
}

bool isChallenge(const Command &command)
{
    return command.verb == "challenge";
}

} // namespace

CombatTask::CombatTask(Desk &desk, const PieceCode &attacker, const PieceCode &defender)
    : CombatTask(desk, desk.session().rememberedCombat(desk.session().likelyCombat(attacker, defender),
                                                       {attacker, defender}))
{}

CombatTask::CombatTask(Desk &desk, const Command &command)
    : RollTask(desk, command, {}), m_odds(new OddsBar(this))
{
    body().addWidget(m_odds);
}

bool CombatTask::takes(const Command &command)
{
    const bool combat = command.verb == combatVerb(CombatKind::Melee)
                        || command.verb == combatVerb(CombatKind::Shooting) || isChallenge(command);
    return combat && command.arguments.size() == 2;
}

bool CombatTask::canMeet(const GameState &state, const PieceCode &attacker, const PieceCode &defender)
{
    const auto stands = [](const Piece *piece) { return piece && piece->isOnTable() && fights(*piece); };
    const Piece *first = state.piece(attacker);
    const Piece *second = state.piece(defender);
    return stands(first) && stands(second) && first->side != second->side;
}

CombatKind CombatTask::kind() const
{
    return command().verb == combatVerb(CombatKind::Shooting) ? CombatKind::Shooting : CombatKind::Melee;
}

PieceCode CombatTask::codeOf(Role role) const
{
    return m_combat ? m_combat->codes[role] : command().arguments[int(role)].section(',', 0, 0).toUpper();
}

QList<PieceCode> CombatTask::picked() const
{
    return {codeOf(Role::Attacker), codeOf(Role::Defender)};
}

bool CombatTask::pick(const PieceCode &code)
{
    const PieceCode attacker = codeOf(Role::Attacker);
    if (!m_combat || isChallenge(command()) || code == codeOf(Role::Defender)
        || !canMeet(session().state(), attacker, code))
        return false;
    desk().start(new CombatTask(desk(), attacker, code));
    return true;
}

void CombatTask::restart(CombatKind kind, const PieceCode &attacker, const PieceCode &defender)
{
    desk().start(new CombatTask(desk(), session().rememberedCombat(kind, {attacker, defender})));
}

std::optional<int> CombatTask::numberOf(Role role, const QString &word) const
{
    for (const QString &given : command().arguments[int(role)].split(',').mid(1)) {
        if (given.section('=', 0, 0).compare(word, Qt::CaseInsensitive) == 0)
            return given.contains('=') ? given.section('=', 1).toInt() : 1;
    }
    return std::nullopt;
}

void CombatTask::replaceWord(Role role, const QString &word, const QString &replacement)
{
    QString &argument = command().arguments[int(role)];
    QStringList words = argument.split(',');
    const QString unit = words.takeFirst();
    words.removeIf([&](const QString &given) {
        return given.section('=', 0, 0).compare(word, Qt::CaseInsensitive) == 0;
    });
    if (!replacement.isEmpty())
        words.append(replacement);
    argument = (QStringList{unit} + words).join(',');
    refresh();
}

void CombatTask::addHead(QBoxLayout &page)
{
    if (preview().combat)
        m_combat = preview().combat;
    const auto titleOf = [this](Role role) {
        const Piece *piece = session().state().piece(codeOf(role));
        return piece ? pieceTitle(*piece) : codeOf(role);
    };
    QString title = kind() == CombatKind::Melee ? Tr::tr("%1 against %2") : Tr::tr("%1 shooting at %2");
    if (isChallenge(command()))
        title = Tr::tr("%1 challenges %2");
    addTitle(page, title.arg(titleOf(Role::Attacker), titleOf(Role::Defender)));
    addKinds(page);
    for (const Role role : bothRoles)
        addTicks(page, role);
    presentOdds();
}

void CombatTask::addKinds(QBoxLayout &page)
{
    QLayout &row = addFlow(page);
    QPushButton *more = button(
        "override", Tr::tr("Override…"), [this] { toggleOverrides(); }, ButtonRole::Quiet);
    more->setToolTip(Tr::tr("Use numbers of your own, with a note for the log"));
    if (isChallenge(command()))
        return row.addWidget(more);
    const PieceCode attacker = codeOf(Role::Attacker);
    const PieceCode defender = codeOf(Role::Defender);
    for (const CombatKind other : {CombatKind::Melee, CombatKind::Shooting}) {
        const QString label = other == CombatKind::Melee ? Tr::tr("Melee") : Tr::tr("Shooting");
        QPushButton *choice =
            button("kind-" + combatVerb(other), label, [=, this] { restart(other, attacker, defender); });
        choice->setCheckable(true);
        choice->setChecked(other == kind());
        row.addWidget(choice);
    }
    QPushButton *swap = button(
        "swap", Tr::tr("Swap"), [=, this] { restart(kind(), defender, attacker); }, ButtonRole::Quiet);
    swap->setToolTip(Tr::tr("The other unit attacks"));
    for (QPushButton *quiet : {swap, more}) {
        quiet->setMinimumHeight(row.itemAt(0)->widget()->sizeHint().height());
        row.addWidget(quiet);
    }
}

void CombatTask::addTicks(QBoxLayout &page, Role role)
{
    if (!m_combat || m_combat->offered[role].isEmpty())
        return;
    page.addSpacing(scaled(2));
    QLayout &flow = addFlow(page);
    QLabel *who = makeLabel(Tr::tr("%1 is").arg(codeOf(role)), TextRole::Section);
    who->setMinimumSize(scaled(38), scaled(23));
    flow.addWidget(who);
    for (const TagId &id : std::as_const(m_combat->offered[role])) {
        const Tag *tag = session().rules().tag(id);
        const int most = tag ? std::min(tag->most, highestTick) : 0;
        const int now = numberOf(role, id.text()).value_or(0);
        QString label = session().rules().tagName(id).shown();
        if (most > 0 && now > 0)
            label += ' ' + QString::number(now);
        QPushButton *chip = makeChip("tick-" + codeOf(role) + '-' + id.text(), label, now > 0);
        chip->setAccessibleName(codeOf(role) + ' ' + label);
        if (tag)
            chip->setToolTip(
                asToolTip(session().rules().prose(tag->text, desk().workspace().distanceStyle())));
        QString next;
        if (now < std::max(most, 1))
            next = most > 0 ? id.text() + '=' + QString::number(now + 1) : id.text();
        connect(chip, &QPushButton::clicked, this, [=, this] { replaceWord(role, id.text(), next); });
        flow.addWidget(chip);
    }
}

void CombatTask::toggleOverrides()
{
    if (m_overrides)
        return m_overrides->setVisible(m_overrides->isHidden());
    m_overrides = makeOverrides();
    body().insertWidget(0, m_overrides);
    m_overrides->show();
    refresh();
}

QWidget *CombatTask::makeOverrides()
{
    auto *form = new QWidget;
    auto *grid = new QGridLayout(form);
    grid->setContentsMargins(0, 0, 0, 0);
    const QList<OverrideField> fields = overrideFields(session().rules().mechanic(kind()));
    const bool bothStrike = kind() == CombatKind::Melee && session().rules().course.bothStrike;
    for (int column = 1; column <= fields.size(); ++column) {
        grid->addWidget(makeLabel(fields[column - 1].label, TextRole::Small), 0, column);
        grid->setColumnStretch(column, 1);
    }
    for (const Role role : bothRoles) {
        if (role == Role::Defender && !bothStrike)
            break;
        const int row = int(role) + 1;
        grid->addWidget(makeLabel(codeOf(role), TextRole::Strong), row, 0);
        int column = 0;
        for (const OverrideField &field : fields) {
            auto *box =
                named(new QSpinBox, field.word + '-' + codeOf(role), codeOf(role) + ' ' + field.label);
            box->setRange(field.lowest - 1, field.highest);
            box->setSpecialValueText(Tr::tr("by the rules"));
            box->setValue(numberOf(role, field.word).value_or(box->minimum()));
            connect(box, &QSpinBox::valueChanged, this, [this, role, field](int value) {
                replaceWord(role, field.word,
                            value < field.lowest ? QString() : field.word + '=' + QString::number(value));
            });
            grid->addWidget(box, row, ++column);
        }
    }
    auto *note = named(new QLineEdit(command().note), "note", Tr::tr("A note for the log"));
    note->setPlaceholderText(note->accessibleName());
    connect(note, &QLineEdit::textChanged, this,
            [this](const QString &text) { command().note = text.trimmed(); });
    grid->addWidget(note, 3, 0, 1, -1);
    return form;
}

void CombatTask::presentOdds()
{
    const bool shown = m_combat && !session().state().hidesHits();
    m_odds->setVisible(shown);
    if (!shown || m_oddsShown == m_combat->combat)
        return;
    m_oddsShown = m_combat->combat;
    Both<QColor> colours;
    for (const Role role : bothRoles)
        colours[role] = desk().colourOf(session().state().piece(codeOf(role))->side);
    m_odds->present(session().rulebook(), m_combat->combat, m_combat->codes, colours);
}

} // namespace vaward

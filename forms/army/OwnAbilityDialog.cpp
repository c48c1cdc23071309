#include "forms/army/OwnAbilityDialog.h"

#include "forms/common/Controls.h"
#include "forms/common/DialogButtons.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"
#include "rules/wording/Meaning.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace vaward {
namespace {

/// What a character could lend to the unit that he is with, as against where it stands or what it is.
bool isLendable(const Tag &tag)
{
    using enum Tag::Kind;
    return tag.kind == Ability || (tag.kind == Status && tag.effect == Tag::Effect::None)
           || (tag.kind == Trait && tag.onlyFor.isEmpty())
           || (tag.kind == Situation && tag.isCounted() && tag.effect == Tag::Effect::None);
}

} // namespace

OwnAbilityDialog::OwnAbilityDialog(const RuleSet &rules, OwnAbility ability, const DistanceStyle &style,
                                   QWidget *parent)
    : QDialog(parent), m_ability(std::move(ability)),
      m_name(named(new QLineEdit(m_ability.name), "abilityName", Tr::tr("Name"))),
      m_text(named(new QPlainTextEdit(m_ability.text), "abilityText", Tr::tr("Explanation")))
{
    setObjectName("ownAbilityDialog");
    setWindowTitle(Tr::tr("An ability of your own"));
    m_text->setPlaceholderText(
        Tr::tr("What it does, as you would tell your opponent. This goes on the card."));
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(scaled(80));

    auto *effects = new QWidget;
    auto *list = new QVBoxLayout(effects);
    list->setContentsMargins({});
    for (const Tag &tag : rules.tags) {
        if (isLendable(tag) || m_ability.grants.contains(tag.id))
            list->addWidget(makeEffect(tag, meaningOf(rules, tag, style)));
    }
    list->addStretch();

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(Tr::tr("Name"), TextRole::Section));
    layout->addWidget(m_name);
    layout->addWidget(makeLabel(Tr::tr("Explanation"), TextRole::Section));
    layout->addWidget(m_text);
    layout->addWidget(makeLabel(Tr::tr("Known effects"), TextRole::Section));
    layout->addWidget(makeParagraph(
        Tr::tr(
            "The tracker applies any that you tick to the character and the unit that they are with. With none, it shows the explanation as a reminder."),
        TextRole::Muted));
    layout->addWidget(makeScroller(effects), 1);
    QPushButton *done = addDialogButtons(*this, Tr::tr("OK"));
    const auto needName = [=, this] { done->setEnabled(!m_name->text().trimmed().isEmpty()); };
    connect(m_name, &QLineEdit::textChanged, this, needName);
    needName();
    (m_ability.name.isEmpty() ? static_cast<QWidget *>(m_name) : m_text)->setFocus();
    resize(scaled(600), scaled(600));
}

QWidget *OwnAbilityDialog::makeEffect(const Tag &tag, const QString &text)
{
    const QString name = tag.name.shown();
    auto *tick = named(new QCheckBox(withoutMnemonic(name)), "effect-" + tag.id.text(), name);
    tick->setChecked(m_ability.grants.contains(tag.id));
    tick->setMinimumWidth(scaled(130));
    auto *amount = named(new QSpinBox, "amount-" + tag.id.text(), name);
    amount->setRange(1, std::max(1, tag.most));
    amount->setValue(m_ability.grants.value(tag.id, 1));
    amount->setEnabled(tick->isChecked());
    const auto store = [=, this, id = tag.id] {
        amount->setEnabled(tick->isChecked());
        if (tick->isChecked())
            m_ability.grants.insert(id, amount->value());
        else
            m_ability.grants.remove(id);
    };
    connect(tick, &QCheckBox::toggled, this, store);
    connect(amount, &QSpinBox::valueChanged, this, store);

    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(tick);
    layout->addWidget(makeParagraph(text, TextRole::Muted), 1);
    layout->addWidget(amount);
    amount->setVisible(tag.isCounted());
    return row;
}

OwnAbility OwnAbilityDialog::ability() const
{
    return {m_ability.id, m_name->text().trimmed(), m_text->toPlainText().trimmed(), m_ability.grants};
}

} // namespace vaward

#include "forms/odds/TroopsPicker.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/fields/FieldForm.h"
#include "forms/odds/ChipRow.h"
#include "rules/base/Tr.h"
#include "rules/edit/RuleSections.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace vaward {

TroopsPicker::TroopsPicker(Role role) : m_role(role), m_menu(new QMenu(this))
{
    const QString name = role == Role::Attacker ? "attacker" : "defender";
    const QString title = role == Role::Attacker ? Tr::tr("Attacker") : Tr::tr("Defender");
    m_type = named(new QComboBox, name + "-type", title);
    m_type->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_type->setMaxVisibleItems(20);
    m_hits = named(new QSpinBox, name + "-hits", Tr::tr("%1: hits taken").arg(title));
    m_hits->setPrefix(Tr::tr("hits "));
    m_tags = new ChipRow(name + "-tag", ChipRow::Picks::Any);
    m_counts = new FieldForm(name + "-count");
    QPushButton *more = makeButton(name + "-more", Tr::tr("+ Quality, trait…"), ButtonRole::Quiet);
    more->setAutoDefault(false);
    more->setMenu(m_menu);

    auto *head = new QHBoxLayout;
    head->addWidget(makeLabel(title, TextRole::Section), 1);
    head->addWidget(more);
    auto *unit = new QHBoxLayout;
    unit->addWidget(m_type, 1);
    unit->addWidget(m_hits);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(scaled(4));
    column->addLayout(head);
    column->addLayout(unit);
    column->addWidget(m_tags);
    column->addWidget(m_counts);

    connect(m_menu, &QMenu::aboutToShow, this, &TroopsPicker::fillMenu);
    connect(m_type, &QComboBox::currentIndexChanged, this, &TroopsPicker::takeType);
    connect(m_hits, &QSpinBox::valueChanged, this, [this](int hits) {
        emit edited({m_troops.type, m_troops.tags, hits});
    });
    connect(m_tags, &ChipRow::toggled, this,
            [this](const QString &key, bool on) { takeTag(TagId(key), on ? 1 : 0); });
    connect(m_counts, &FieldForm::edited, this,
            [this](const QString &key, const QVariant &count) { takeTag(TagId(key), count.toInt()); });
}

void TroopsPicker::present(const Rulebook &rulebook, const Combat &combat)
{
    m_rules = rulebook.shared();
    m_troops = combat.troops[m_role];
    showTypes();
    const QSignalBlocker quiet(m_hits);
    m_hits->setMaximum(std::max(0, rulebook.profile(m_troops).figures[Figure::Strength] - 1));
    if (m_hits->value() != m_troops.hits)
        m_hits->setValue(m_troops.hits);
    showTags(situationsThatMatter(rulebook, combat, m_role));
}

void TroopsPicker::showTypes()
{
    QList<UnitType> types = m_rules->types;
    if (!types.contains(m_troops.type))
        types.append(m_troops.type);
    const QSignalBlocker quiet(m_type);
    if (types != m_types) {
        m_types = types;
        m_type->clear();
        for (const UnitType &type : std::as_const(types))
            m_type->addItem(type.name.shown());
    }
    m_type->setCurrentIndex(int(types.indexOf(m_troops.type)));
}

void TroopsPicker::showTags(const QList<TagId> &situations)
{
    RuleChoices chips;
    QStringList chosen;
    RuleFields counts;
    for (const Tag &tag : m_rules->tags) {
        const bool held = m_troops.tags.contains(tag.id);
        if (held || situations.contains(tag.id))
            chips.append({tag.id.text(), tag.name.shown()});
        if (held)
            chosen.append(tag.id.text());
        if (held && tag.isCounted())
            counts
                .add(tag.id.text(), tag.name.shown(), RuleField::Kind::Number, m_troops.tags.value(tag.id),
                     {})
                .beside()
                .range = {1, double(tag.most)};
    }
    m_tags->present(chips, chosen);
    m_counts->present(counts);
    m_counts->setVisible(!counts.all().isEmpty());
}

void TroopsPicker::fillMenu()
{
    using enum Tag::Kind;
    qDeleteAll(m_menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    for (const Tag::Kind kind : {Quality, Trait, Rank, Ability, Character, Status, Situation}) {
        QMenu *group = nullptr;
        for (const Tag &tag : m_rules->tagsOf(kind)) {
            if (!mayHave(m_troops.type, tag))
                continue;
            group = group ? group : m_menu->addMenu(sectionName(sectionOf(kind)));
            QAction *action = group->addAction(withoutMnemonic(tag.name.shown()), this,
                                               [this, id = tag.id](bool on) { takeTag(id, on ? 1 : 0); });
            action->setObjectName(m_tags->objectName() + "-menu-" + tag.id.text());
            action->setCheckable(true);
            action->setChecked(m_troops.tags.contains(tag.id));
        }
    }
}

void TroopsPicker::takeType(int index)
{
    emit edited({m_types.value(index), m_troops.tags, m_troops.hits});
}

void TroopsPicker::takeTag(const TagId &id, int count)
{
    Troops troops = m_troops;
    if (const Tag *tag = m_rules->tag(id); tag && tag->kind == Tag::Kind::Quality) {
        for (const Tag &quality : m_rules->tagsOf(Tag::Kind::Quality))
            troops.tags.remove(quality.id);
    }
    if (count > 0)
        troops.tags.insert(id, count);
    else
        troops.tags.remove(id);
    emit edited(troops);
}

} // namespace vaward

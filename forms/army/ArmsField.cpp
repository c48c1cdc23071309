#include "forms/army/ArmsField.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/emblems/ArmsPainter.h"
#include "forms/emblems/EmblemPainter.h"
#include "model/army/ArmySchema.h"
#include "model/army/Heraldry.h"
#include "rules/base/Tr.h"

#include <QGridLayout>
#include <QPainter>
#include <QRandomGenerator>

namespace vaward {
namespace {

template <class Part>
QList<Offer> offersOfEvery()
{
    QList<Offer> offers;
    for (const auto &[value, word] : json::namesOf<Part>())
        offers.append({word, labelOf(value)});
    return offers;
}

} // namespace

ArmsField::ArmsField(const QString &prefix, Changed changed)
    : m_changed(std::move(changed)), m_shield(new QLabel), m_grid(new QGridLayout)
{
    named(this, prefix, Tr::tr("Coat of arms"));
    QPushButton *edit = makeChip(prefix + "-edit", Tr::tr("Design"));
    QPushButton *other = makeButton(prefix + "-other", Tr::tr("Try another"), ButtonRole::Chip);
    auto *head = new QHBoxLayout;
    head->addWidget(m_shield);
    head->addSpacing(scaled(6));
    head->addWidget(edit);
    head->addWidget(other);
    head->addStretch(1);
    auto *parts = new QWidget;
    parts->setLayout(m_grid);
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(scaled(3));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(head);
    column->addWidget(parts);
    parts->hide();

    m_grid->addWidget(makeLabel(Tr::tr("Field", "of a shield"), TextRole::Small), 0, 0);
    addChoice("partition", Tr::tr("Division of the field"), &Arms::partition, 1, 0);
    addChoice("field", Tr::tr("Tincture of the field"), &Arms::field, 1, 1);
    m_secondField =
        addChoice("secondField", Tr::tr("Second tincture of the field"), &Arms::secondField, 2, 1);
    m_grid->addWidget(makeLabel(Tr::tr("Ordinary"), TextRole::Small), 3, 0);
    addChoice("ordinary", Tr::tr("Ordinary"), &Arms::ordinary, 4, 0);
    m_ordinaryTincture =
        addChoice("ordinaryTincture", Tr::tr("Tincture of the ordinary"), &Arms::ordinaryTincture, 4, 1);
    m_grid->addWidget(makeLabel(Tr::tr("Charge", "on a shield"), TextRole::Small), 5, 0);
    addChargeChoice(6);
    m_chargeTincture =
        addChoice("chargeTincture", Tr::tr("Tincture of the charge"), &Arms::chargeTincture, 6, 1);

    connect(edit, &QPushButton::toggled, parts, &QWidget::setVisible);
    connect(other, &QPushButton::clicked, this, [this] {
        Arms arms = m_arms;
        while (arms == m_arms)
            arms = generatedArms(QRandomGenerator::global()->generate());
        m_changed(arms, {});
    });
}

template <class Part>
ChoiceField *ArmsField::addChoice(const QString &name, const QString &title, Part Arms::*part, int row,
                                  int column)
{
    auto *choice = new ChoiceField(objectName() + '-' + name, title, [this, part, name](const QString &key) {
        Arms arms = m_arms;
        arms.*part = json::named<Part>(key).value_or(Part{});
        m_changed(arms, name);
    });
    m_grid->addWidget(choice, row, column);
    m_presenters.append(
        [this, choice, part] { choice->present(offersOfEvery<Part>(), json::nameOf(m_arms.*part)); });
    return choice;
}

void ArmsField::addChargeChoice(int row)
{
    auto *choice = new ChoiceField(objectName() + "-charge", Tr::tr("Charge", "on a shield"),
                                   [this](const QString &key) {
                                       Arms arms = m_arms;
                                       arms.charge = json::named<Emblem>(key);
                                       m_changed(arms, "charge");
                                   });
    m_grid->addWidget(choice, row, 0);
    m_presenters.append([this, choice] {
        const QList<Offer> offers = QList<Offer>{{"none", Tr::tr("None")}} + offersOfEvery<Emblem>();
        choice->present(offers, m_arms.charge ? json::nameOf(*m_arms.charge) : offers.first().key);
        showEmblemsIn(*choice, [&](int item) { return json::named<Emblem>(offers[item].key); });
    });
}

void ArmsField::present(const Arms &arms)
{
    m_arms = arms;
    const QSize size(scaled(50), scaled(60));
    QPixmap shield(size * devicePixelRatio());
    shield.setDevicePixelRatio(devicePixelRatio());
    shield.fill(Qt::transparent);
    QPainter painter(&shield);
    paintArms(painter, QRect({}, size), arms);
    painter.end();
    m_shield->setPixmap(shield);

    for (const std::function<void()> &presenter : std::as_const(m_presenters))
        presenter();
    m_secondField->setVisible(arms.partition != Arms::Partition::Plain);
    m_ordinaryTincture->setEnabled(arms.ordinary != Arms::Ordinary::None);
    m_chargeTincture->setEnabled(arms.charge.has_value());
}

} // namespace vaward

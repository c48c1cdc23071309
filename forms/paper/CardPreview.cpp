#include "forms/paper/CardPreview.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/paper/cards/CharacterCard.h"
#include "forms/paper/output/BlockPainter.h"
#include "rules/base/Tr.h"

#include <QPainter>

namespace vaward {
namespace {

int fullCardWidth()
{
    return scaled(256);
}

int leastCardWidth()
{
    return scaled(180);
}

} // namespace

CardPreview::CardPreview(QWidget *parent) : QWidget(parent), m_widest(fullCardWidth())
{
    named(this, "cardPreview", Tr::tr("Card"));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void CardPreview::present(const Army &army, CharacterId character, const DistanceStyle &distances)
{
    using namespace paper;
    m_cards = {};
    if (const Character *found = findById(army.characters, character)) {
        const RuleScope scope(army.rules, {}, distances);
        const Card card = characterCard(army, *found, scope.rulebook(), scope, {});
        for (Block face : facesOf(card, CardSize::Poker)) {
            face.marks.prepend(
                PlacedBox{{0, 0, face.width, face.height}, {ink::grey, 0.25}, 0xffffffff, 2.5});
            m_cards.stack(face, m_cards.height > 0 ? 2 : 0);
        }
    }
    setAccessibleDescription(m_cards.words());
    updateGeometry();
    update();
}

void CardPreview::fitInto(int height)
{
    const QSizeF card = paper::sizeOf(paper::CardSize::Poker);
    const int widest =
        std::clamp(int((height - 3) * card.width() / card.height()), leastCardWidth(), fullCardWidth());
    if (std::exchange(m_widest, widest) == widest)
        return;
    updateGeometry();
    update();
}

double CardPreview::pixelsPerMillimetre(int width) const
{
    return (std::min(width, m_widest) - 2) / paper::sizeOf(paper::CardSize::Poker).width();
}

QSize CardPreview::sizeHint() const
{
    return {fullCardWidth(), heightForWidth(fullCardWidth())};
}

QSize CardPreview::minimumSizeHint() const
{
    return {leastCardWidth(), heightForWidth(leastCardWidth())};
}

int CardPreview::heightForWidth(int width) const
{
    return int(m_cards.height * pixelsPerMillimetre(width)) + 3;
}

void CardPreview::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double scale = pixelsPerMillimetre(width());
    painter.translate(std::floor((width() - m_cards.width * scale) / 2) + 0.5, 0.5);
    painter.scale(scale, scale);
    paper::paint(painter, m_cards);
}

} // namespace vaward

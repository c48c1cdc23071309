#include "forms/common/WrappedLabel.h"

#include <QCache>
#include <QPainter>
#include <QPixmapCache>

namespace vaward {
namespace {

constexpr int usualSizeQuestion = -100;
constexpr int leastSizeQuestion = -101;
constexpr int rememberedLetters = 500'000;
constexpr int lettersWorthAPicture = 80;

} // namespace

QSize WrappedLabel::remembered(int question, const std::function<QSize()> &measure) const
{
    using Key = std::pair<QString, QList<int>>;
    static QCache<Key, QSize> sizes(rememberedLetters);

    ensurePolished();
    const QMargins margins = contentsMargins();
    const Key key{font().key() + text(),
                  {question, margins.left(), margins.top(), margins.right(), margins.bottom(), margin(),
                   indent(), minimumWidth(), minimumHeight(), maximumWidth(), int(alignment()),
                   int(textFormat()), int(wordWrap())}};
    if (const QSize *known = sizes.object(key))
        return *known;
    const QSize size = measure();
    sizes.insert(key, new QSize(size), key.first.size());
    return size;
}

QSize WrappedLabel::sizeHint() const
{
    if (m_takesAnyWidth)
        return {0, fontMetrics().height()};
    return remembered(usualSizeQuestion, [this] { return QLabel::sizeHint(); });
}

QSize WrappedLabel::minimumSizeHint() const
{
    if (m_takesAnyWidth)
        return sizeHint();
    return remembered(leastSizeQuestion, [this] { return QLabel::minimumSizeHint(); });
}

int WrappedLabel::heightForWidth(int width) const
{
    return remembered(width, [this, width] { return QSize(width, QLabel::heightForWidth(width)); }).height();
}

void WrappedLabel::paintEvent(QPaintEvent *event)
{
    const bool isBareText = textFormat() == Qt::PlainText && !buddy() && contentsRect() == rect()
                            && margin() == 0 && indent() <= 0
                            && !textInteractionFlags().testFlag(Qt::TextSelectableByMouse);
    if (!isBareText || text().size() < lettersWorthAPicture) {
        QLabel::paintEvent(event);
        return;
    }
    const QColor colour = palette().color(foregroundRole());
    const QSize pixels = size() * devicePixelRatio();
    const QString key =
        QString("label %1 %2 %3 ").arg(pixels.width()).arg(pixels.height()).arg(int(alignment()))
        + QString::number(devicePixelRatio()) + colour.name() + font().key() + text();
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(pixels);
        picture.setDevicePixelRatio(devicePixelRatio());
        picture.fill(Qt::transparent);
        QPainter writer(&picture);
        writer.setFont(font());
        writer.setPen(colour);
        writer.drawText(rect(), int(alignment()) | Qt::TextWordWrap, text());
        writer.end();
        QPixmapCache::insert(key, picture);
    }
    QPainter(this).drawPixmap(0, 0, picture);
}

} // namespace vaward

#include "forms/common/WrappedLabel.h"

#include <QCache>

namespace vaward {
namespace {

constexpr int usualSizeQuestion = -100;
constexpr int leastSizeQuestion = -101;
constexpr int rememberedLetters = 500'000;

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
    return remembered(usualSizeQuestion, [this] { return QLabel::sizeHint(); });
}

QSize WrappedLabel::minimumSizeHint() const
{
    return remembered(leastSizeQuestion, [this] { return QLabel::minimumSizeHint(); });
}

int WrappedLabel::heightForWidth(int width) const
{
    return remembered(width, [this, width] { return QSize(width, QLabel::heightForWidth(width)); }).height();
}

} // namespace vaward

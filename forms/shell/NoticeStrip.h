#pragma once

#include <QFrame>
#include <QTimer>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace vaward {

/// A button beside a notice.
struct NoticeOffer
{
    QString objectName;
    QString text;
    std::function<void()> take;
};

/// A message inside the window. Its text is named `name` + "Text".
class NoticeStrip : public QFrame
{
public:
    enum class Stay {
        /// Floats over the foot of its parent for a few seconds, so that nothing moves.
        Briefly,
        UntilClosed,
        /// It has no button to close it.
        UntilMended
    };

    NoticeStrip(const QString &name, Stay stay, QWidget *parent);

    void say(const QString &text, const QList<NoticeOffer> &offers = {});

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void floatOverParent();

    Stay m_stay;
    QLabel *m_text;
    QHBoxLayout *m_offers;
    QTimer m_fade;
};

} // namespace vaward

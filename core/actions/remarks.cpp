#include "core/actions/remarks.h"

#include "core/actions/perform.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

const Verb& verbFor(Remark::Form form) { return form == Remark::Form::Sound ? verbs::sound : verbs::message; }

const std::string& remarkText(const Action& action) {
    return *std::get<Shared<std::string>>(action.values.front());
}

template <Remark::Form Form> void doRemark(const Deed& deed) {
    if (Feedback* feedback = deed.scene.feedback())
        addOnce(feedback->remarks, Remark{Form, remarkText(deed.action)});
}

} // namespace

const Verb verbs::sound{.name = "sound",
                        .aspect = Aspect::Sound,
                        .needs = Verb::Needs::Game,
                        .declared = {{{"name", ParameterType::Sound}}},
                        .sentence = "you hear “{1}”",
                        .effect = doRemark<Remark::Form::Sound>};

const Verb verbs::message{.name = "message",
                          .aspect = Aspect::Message,
                          .needs = Verb::Needs::Game,
                          .declared = {{{"text", ParameterType::Text}}},
                          .sentence = "the game says “{1}”",
                          .effect = doRemark<Remark::Form::Message>};

std::optional<Remark> remarkOf(const Action& action) {
    for (const Remark::Form form : {Remark::Form::Sound, Remark::Form::Message})
        if (isRemarkOf(form, action))
            return Remark{form, remarkText(action)};
    return std::nullopt;
}

std::optional<Remark> remarkOf(const Gesture& gesture) {
    if (const auto* sound = std::get_if<gesture::Sound>(&gesture))
        return Remark{Remark::Form::Sound, sound->name};
    if (const auto* message = std::get_if<gesture::Message>(&gesture))
        return Remark{Remark::Form::Message, message->text};
    return std::nullopt;
}

Action actionOf(const Remark& remark) { return {&verbFor(remark.form), {}, {Shared(remark.text)}}; }

Gesture gestureOf(const Remark& remark) {
    if (remark.form == Remark::Form::Sound)
        return gesture::Sound{remark.text};
    return gesture::Message{remark.text};
}

std::string briefly(const std::string& message) {
    constexpr std::size_t mostBytes = 80;
    if (message.size() <= mostBytes)
        return message;
    std::size_t end = mostBytes;
    const auto isInsideLetter = [&] { return (static_cast<unsigned char>(message[end]) & 0xC0U) == 0x80U; };
    while (end > 0 && isInsideLetter())
        --end;
    return message.substr(0, end) + "…";
}

bool isRemarkOf(Remark::Form form, const Action& action) { return action.verb == &verbFor(form); }

std::string remarkIn(const std::vector<Outcome>& outcomes, Remark::Form form) {
    for (const Outcome& outcome : outcomes)
        if (const Action* found = findIf(outcome, [&](const Action& each) { return isRemarkOf(form, each); }))
            return remarkText(*found);
    return {};
}

} // namespace understudy

#include "tests/learning/scenes.h"

#include "tests/support/rule_text.h"

namespace understudy::scenes {

Teacher walker(const Rows& rows) {
    Teacher teacher(toyGame(
        rows, ruleList({onKey("Left", "hero", "step", "left"), onKey("Right", "hero", "step", "right"),
                        onKey("Up", "hero", "step", "up"), onKey("Down", "hero", "step", "down")})));
    teacher.start();
    return teacher;
}

Teacher rally() {
    Teacher teacher(toyGame({"#o   #"}));
    teacher.start("ball", {1, 0});
    teacher.playToQuestion();
    teacher.send("count", {{"counter", "score"}, {"by", 1}});
    teacher.drag("ball", {{-1, 0}});
    teacher.keepGoing();
    return teacher;
}

Teacher backAtTheDoor() {
    Teacher teacher = walker({"@b b", ".  ."});
    teacher.nudge("Right");
    teacher.done();
    teacher.play(10);
    teacher.nudge("Down");
    teacher.remove("dot");
    teacher.send("count", {{"counter", "keys"}, {"by", 1}});
    teacher.done();
    teacher.play(10);
    teacher.tap("Up");
    teacher.tap("Right");
    teacher.rewindTo("blocked");
    return teacher;
}

Teacher unlockedDoor() {
    Teacher teacher = backAtTheDoor();
    teacher.remove("brick");
    teacher.done();
    return teacher;
}

} // namespace understudy::scenes

package dev.shoal.codegen.model;

import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** A {@code @StateMachine}: the words that its sheet may use. */
public record MachineModel(
        TypeElement element,
        List<Granted> components,
        List<Call> conditions,
        List<Call> actions,
        @Nullable Call localTime) {
    /** The two conditions that every machine has. */
    public static final String AFTER = "After";

    public static final String AFTER_SECONDS = "AfterSeconds";

    /** A component that states give and take. */
    public record Granted(TypeElement element, List<? extends RecordComponentElement> fields) {
        public String word() {
            return element.getSimpleName().toString();
        }

        public String opposite() {
            return "No" + word();
        }
    }

    /**
     * A method that the machine calls.
     *
     * @param arguments the parameters that the sheet fills
     * @param services the others, which are empty until the views exist
     */
    public record Call(ExecutableElement element, List<VariableElement> arguments, List<Parameter> services) {
        public String word() {
            String name = element.getSimpleName().toString();
            return Character.toUpperCase(name.charAt(0)) + name.substring(1);
        }

        public String opposite() {
            return "Not" + word();
        }
    }
}

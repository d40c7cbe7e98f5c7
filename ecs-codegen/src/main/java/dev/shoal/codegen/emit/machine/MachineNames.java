package dev.shoal.codegen.emit.machine;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.shoal.codegen.emit.GeneratedSources;
import dev.shoal.codegen.model.GeneratedNames;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** The classes that are generated for one state machine. */
final class MachineNames {
    /** The one case of a union for which the machine has no word. */
    static final String NOTHING = "Nothing";

    final ClassName sheet;
    final ClassName row;
    final ClassName components;
    final ClassName actions;
    final ClassName conditions;
    final ClassName state;
    final ClassName group;

    private final TypeElement machine;

    MachineNames(TypeElement machine) {
        this.machine = machine;
        sheet = GeneratedNames.machineSheet(machine);
        row = sheet.nestedClass(machine.getSimpleName().toString());
        components = sheet.nestedClass("Components");
        actions = sheet.nestedClass("Actions");
        conditions = sheet.nestedClass("Conditions");
        state = GeneratedNames.machineState(machine);
        group = GeneratedNames.machineGroup(machine);
    }

    /** A type of the runtime with the machine's three unions as its arguments. */
    TypeName over(Class<?> generic) {
        return ParameterizedTypeName.get(ClassName.get(generic), components, actions, conditions);
    }

    Modifier[] visibility() {
        return GeneratedNames.isPublic(machine) ? new Modifier[] {Modifier.PUBLIC} : new Modifier[0];
    }

    /** A class that only holds others. */
    TypeSpec.Builder holder(ClassName name) {
        return GeneratedSources.generatedClass(name, machine)
                .addModifiers(visibility())
                .addModifiers(Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
    }
}

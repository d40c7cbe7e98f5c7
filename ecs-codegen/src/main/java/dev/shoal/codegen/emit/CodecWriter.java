package dev.shoal.codegen.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.shoal.codegen.model.Value;
import dev.shoal.layout.BitsType;
import dev.shoal.layout.CollectionType;
import dev.shoal.layout.FixedArrayType;
import dev.shoal.layout.GridType;
import dev.shoal.layout.LeafType;
import dev.shoal.layout.StringType;
import dev.shoal.layout.UnionType;
import dev.shoal.runtime.Codec;
import dev.shoal.runtime.Codecs;
import dev.shoal.runtime.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Writes a descriptor's {@code flatten} and {@code inflate}, and a constant {@link Codec} for each rich value within. */
final class CodecWriter {
    private static final CodeBlock VALUE = CodeBlock.of("value");

    private final TypeSpec.Builder owner;
    private final NameAllocator names = new NameAllocator();
    final WordExpressions expressions;
    private final Map<Map.Entry<Value, String>, String> constants = new HashMap<>();

    CodecWriter(TypeSpec.Builder owner) {
        this.owner = owner;
        this.expressions = new WordExpressions(owner, names);
    }

    WordExpressions expressions() {
        return expressions;
    }

    /** For a plain value, or a composite. */
    MethodSpec.Builder flatten(Value value, String path) {
        MethodSpec.Builder flatten = flattenMethod(value);
        if (value.isPlain()) {
            put(flatten, expressions.words(value, VALUE, path));
            return flatten;
        }
        Value.Composite composite = (Value.Composite) value;
        for (Value.Property property : composite.properties()) {
            String inner = path + "." + property.name();
            CodeBlock member = WordExpressions.member(composite, VALUE, property.name());
            CodeBlock present =
                    property.value() instanceof Value.Primitive ? member : WordExpressions.present(member, inner);
            if (property.value().isPlain()) {
                put(flatten, expressions.words(property.value(), present, inner));
            } else {
                flatten.addStatement("$N.flatten($L, words)", codec(property.value(), inner), present);
            }
        }
        return flatten;
    }

    /** Puts words in threes, as far as they go. */
    private static void put(MethodSpec.Builder flatten, List<CodeBlock> words) {
        int whole = words.size() - words.size() % 3;
        for (int at = 0; at < whole; at += 3) {
            flatten.addStatement("words.put($L)", CodeBlock.join(words.subList(at, at + 3), ",\n"));
        }
        words.subList(whole, words.size()).forEach(word -> flatten.addStatement("words.put($L)", word));
    }

    /** For a plain value, or a composite. */
    MethodSpec inflate(Value value, String path) {
        MethodSpec.Builder inflate = inflateMethod(value);
        int leaf = 0;
        for (Value.Property part :
                value.isPlain() ? List.of(new Value.Property("", value)) : ((Value.Composite) value).properties()) {
            if (!part.value().isPlain()) {
                inflate.addStatement(
                        "$T word$L = $N.inflate(words)",
                        part.value().javaType(),
                        leaf,
                        codec(part.value(), path + "." + part.name()));
                leaf += part.leaves();
                continue;
            }
            for (LeafType column : FlatValues.leavesOf(part.value())) {
                String type =
                        List.of("byte", "short", "int", "long").get(Integer.numberOfTrailingZeros(column.sizeBytes()));
                inflate.addStatement(
                        "$L word$L = $Lwords.next()", type, leaf++, type.equals("long") ? "" : "(" + type + ") ");
            }
        }
        return inflate.addCode(expressions.returning(value, index -> CodeBlock.of("word$L", index)))
                .build();
    }

    /** The name of the constant that holds a value's codec. */
    String codec(Value value, String path) {
        String name = constants.get(Map.entry(value, path));
        if (name == null) {
            CodeBlock made = value instanceof Value.Rich rich
                    ? rich(rich, path)
                    : anonymous(value, flatten(value, path).build(), inflate(value, path));
            name = names.newName("CODEC_" + constants.size());
            constants.put(Map.entry(value, path), name);
            owner.addField(FieldSpec.builder(
                            GeneratedSources.generic(
                                    Codec.class, value.javaType().box()),
                            name,
                            Modifier.PRIVATE,
                            Modifier.STATIC,
                            Modifier.FINAL)
                    .initializer(made)
                    .build());
        }
        return name;
    }

    private CodeBlock rich(Value.Rich value, String path) {
        CodeBlock shape = FieldTypeLiterals.of(value.stored());
        if (value.stored() instanceof BitsType bits) {
            return bits.names() == null
                    ? CodeBlock.of("$T.bits($L, $S)", Codecs.class, shape, path)
                    : CodeBlock.of(
                            "$T.flags($L, $T.class)",
                            Codecs.class,
                            shape,
                            value.inner().getFirst().javaType());
        }
        List<String> inner =
                value.inner().stream().map(each -> codec(each, path)).toList();
        return switch (value.stored()) {
            case UnionType union -> union(value, union, inner);
            case StringType _ -> CodeBlock.of("$T.string($L, $S)", Codecs.class, shape, path);
            case FixedArrayType array -> array(value, array.length(), inner.getFirst(), path);
            case GridType _ -> CodeBlock.of("$T.grid($L, $S, $N)", Codecs.class, shape, path, inner.getFirst());
            case CollectionType list
            when list.form() == CollectionType.Form.LIST ->
                CodeBlock.of("$T.list($L, $S, $N)", Codecs.class, shape, path, inner.getFirst());
            case CollectionType keyed -> {
                TypeName key = value.inner().getFirst().javaType().box();
                yield CodeBlock.of(
                        "$T.$L($L, $S, $T.class, $L)",
                        Codecs.class,
                        keyed.form().name().toLowerCase(Locale.ROOT),
                        shape,
                        path,
                        key instanceof ParameterizedTypeName generic ? generic.rawType() : key,
                        String.join(", ", inner));
            }
            default -> CodeBlock.of("$T.text($L, $S)", Codecs.class, shape, path);
        };
    }

    private static CodeBlock array(Value.Rich array, int length, String element, String path) {
        MethodSpec flatten = flattenMethod(array)
                .addStatement("requireLength($L, value.length, $S)", length, path)
                .beginControlFlow("for (int i = 0; i < value.length; i++)")
                .addStatement("$N.flatten(value[i], words)", element)
                .endControlFlow()
                .build();
        MethodSpec inflate = inflateMethod(array)
                .addStatement(
                        "$T value = new $T[$L]",
                        array.javaType(),
                        array.inner().getFirst().javaType(),
                        length)
                .beginControlFlow("for (int i = 0; i < value.length; i++)")
                .addStatement("value[i] = $N.inflate(words)", element)
                .endControlFlow()
                .addStatement("return value")
                .build();
        return anonymous(array, flatten, inflate);
    }

    private static CodeBlock union(Value.Rich value, UnionType union, List<String> cases) {
        MethodSpec.Builder flatten = flattenMethod(value).beginControlFlow("switch (value)");
        MethodSpec.Builder inflate = inflateMethod(value)
                .addStatement("$T value", value.javaType())
                .beginControlFlow("switch ((int) words.next())");
        for (int i = 0; i < cases.size(); i++) {
            flatten.beginControlFlow("case $T chosen ->", value.inner().get(i).javaType())
                    .addStatement("words.put($L)", i)
                    .addStatement("$N.flatten(chosen, words)", cases.get(i))
                    .addStatement("words.pad($L)", union.padding(i))
                    .endControlFlow();
            inflate.beginControlFlow(i == cases.size() - 1 ? "default ->" : "case " + i + " ->")
                    .addStatement("value = $N.inflate(words)", cases.get(i))
                    .addStatement("words.skip($L)", union.padding(i))
                    .endControlFlow();
        }
        return anonymous(
                value,
                flatten.endControlFlow().build(),
                inflate.endControlFlow().addStatement("return value").build());
    }

    private static CodeBlock anonymous(Value value, MethodSpec flatten, MethodSpec inflate) {
        return CodeBlock.of(
                "$L",
                TypeSpec.anonymousClassBuilder("")
                        .superclass(GeneratedSources.generic(
                                Codec.class, value.javaType().box()))
                        .addMethod(flatten)
                        .addMethod(inflate)
                        .build());
    }

    private static MethodSpec.Builder flattenMethod(Value value) {
        return GeneratedSources.override("flatten", Modifier.PUBLIC)
                .addParameter(value.javaType().box(), "value")
                .addParameter(Words.class, "words");
    }

    private static MethodSpec.Builder inflateMethod(Value value) {
        return GeneratedSources.override("inflate", Modifier.PUBLIC)
                .returns(value.javaType().box())
                .addParameter(Words.class, "words");
    }
}
